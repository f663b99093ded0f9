import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Tx } from '../../platform/index.js';
import { type ShopWords, Vocabulary, type WordSource } from '../../platform/speech/vocabulary.js';

@Injectable()
export class CategoryWords implements WordSource, OnModuleInit {
  constructor(private readonly vocabulary: Vocabulary) {}

  onModuleInit(): void {
    this.vocabulary.register(this);
  }

  async stamp(tx: Tx): Promise<string | undefined> {
    return (await tx.db.part.findFirst({ orderBy: { id: 'desc' }, select: { id: true } }))?.id;
  }

  async load(tx: Tx): Promise<Partial<ShopWords>> {
    const groups = await tx.db.part.groupBy({ by: ['category'] });
    return { categories: groups.map(({ category }) => category) };
  }
}
