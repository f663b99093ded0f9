import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Tx } from '../../platform/index.js';
import { type ShopWords, Vocabulary, type WordSource } from '../../platform/speech/vocabulary.js';

@Injectable()
export class SavedJobWords implements WordSource, OnModuleInit {
  constructor(private readonly vocabulary: Vocabulary) {}

  onModuleInit(): void {
    this.vocabulary.register(this);
  }

  async stamp(tx: Tx): Promise<string | undefined> {
    return (await tx.db.savedJob.findFirst({ orderBy: { id: 'desc' }, select: { id: true } }))?.id;
  }

  async load(tx: Tx): Promise<Partial<ShopWords>> {
    const jobs = await tx.db.savedJob.findMany({ select: { name: true } });
    return { savedJobs: jobs.map(({ name }) => name) };
  }
}
