import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Tx } from '../../platform/index.js';
import { type ShopWords, Vocabulary, type WordSource } from '../../platform/speech/vocabulary.js';

/** What every open job can be called, and the jobs that were closed in the past two months. */
@Injectable()
export class JobWords implements WordSource, OnModuleInit {
  constructor(private readonly vocabulary: Vocabulary) {}

  onModuleInit(): void {
    this.vocabulary.register(this);
  }

  async stamp(tx: Tx): Promise<string | undefined> {
    return (await tx.db.workOrder.findFirst({ orderBy: { id: 'desc' }, select: { id: true } }))?.id;
  }

  async load(tx: Tx): Promise<Partial<ShopWords>> {
    const [words] = await tx.db.$queryRaw<Partial<ShopWords>[]>`
      SELECT
        coalesce(array_agg(job.number), '{}') AS "jobNumbers",
        coalesce(array_agg(DISTINCT customer.name), '{}') AS customers,
        coalesce(array_agg(DISTINCT concat_ws(' ', nullif(asset.type, 'vehicle'), asset.make,
          asset.model, asset.color, asset."bodyStyle")), '{}') AS vehicles
      FROM "WorkOrder" job
      JOIN "Customer" customer ON customer.id = job."customerId"
      JOIN "Asset" asset ON asset.id = job."assetId"
      WHERE job."closedAt" IS NULL OR job."closedAt" > ${tx.now}::timestamptz - interval '2 months'`;
    return words ?? {};
  }
}
