import { Injectable, type OnModuleInit } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { LedgerEntry, Prisma } from '../../generated/prisma/client.js';
import { type LedgerEvent, toStoredJson } from '../../platform/database/tx.js';
import { Database, type Page, type PageRequest, paginate, type Tx } from '../../platform/index.js';
import {
  digestPayload,
  EMPTY_HEAD,
  faultIn,
  hashLink,
  type Head,
  type StoredEntry,
} from './chain.js';
import { CHANGES_CHANNEL, noticeOf } from './change-feed.js';

export interface LedgerLine extends LedgerEntry {
  id: string;
  actorName?: string;
  summary?: string;
  workOrderId?: string | null;
}

export interface LedgerCheck {
  intact: boolean;
  entries: number;
  fault?: string;
}

const SALT_BYTES = 16;
const VERIFY_BATCH = 2_000;

export async function headOf(tx: Tx): Promise<Head> {
  return (await tx.db.ledgerHead.findFirst()) ?? EMPTY_HEAD;
}

/** One hash chain a shop. It is tamper-evident: a change can be found, not prevented. */
@Injectable()
export class LedgerService implements OnModuleInit {
  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    this.database.useLedger((tx, events) => this.append(tx, events));
  }

  /** Newest first. */
  list(tx: Tx, page: PageRequest): Promise<Page<LedgerLine>> {
    return paginate(page, ({ take, cursor }) =>
      this.lines(tx, { sequence: { lte: cursor && Number(cursor.id) } }, take),
    );
  }

  timeline(tx: Tx, workOrderIds: string[]): Promise<LedgerLine[]> {
    return this.lines(tx, { payload: { workOrderId: { in: workOrderIds } } });
  }

  async verify(tx: Tx): Promise<LedgerCheck> {
    const head = await headOf(tx);
    let checked = EMPTY_HEAD;
    const broken = (fault: string): LedgerCheck => ({
      intact: false,
      entries: checked.sequence,
      fault,
    });

    while (checked.sequence < head.sequence) {
      const batch: StoredEntry[] = await tx.db.ledgerEntry.findMany({
        where: { sequence: { gt: checked.sequence, lte: head.sequence } },
        include: { payload: true },
        orderBy: { sequence: 'asc' },
        take: VERIFY_BATCH,
      });
      if (batch.length === 0)
        return broken(`Entry ${checked.sequence + 1} and all after it are missing.`);
      for (const entry of batch) {
        const fault = faultIn(entry, checked);
        if (fault) return broken(fault);
        checked = entry;
      }
    }
    if (checked.hash !== head.hash) return broken(`Entry ${checked.sequence} was replaced.`);
    return { intact: true, entries: checked.sequence };
  }

  /** Locks the chain's head last, so that a shop's transactions queue only for their commit. */
  private async append(tx: Tx, events: LedgerEvent[]): Promise<void> {
    let head = await this.lockHead(tx);
    const entries: LedgerEntry[] = [];
    const payloads: Prisma.LedgerPayloadCreateManyInput[] = [];

    for (const { action, ...event } of events) {
      const salt = randomBytes(SALT_BYTES).toString('hex');
      const content = toStoredJson({ ...event, actorName: tx.caller.name });
      const link = {
        shopId: tx.shop.id,
        sequence: head.sequence + 1,
        at: tx.now,
        actor: `${tx.caller.kind}:${tx.caller.id}`,
        action,
        payloadDigest: digestPayload(salt, content),
        previousHash: head.hash,
      };
      head = { sequence: link.sequence, hash: hashLink(link) };
      entries.push({ ...link, hash: head.hash });
      payloads.push({ sequence: link.sequence, workOrderId: event.workOrderId, salt, content });
    }

    await tx.db.ledgerEntry.createMany({ data: entries });
    await tx.db.ledgerPayload.createMany({ data: payloads });
    // The notice goes out on commit. It shares a statement, since the head is locked meanwhile.
    await tx.db.$executeRaw`
      UPDATE "LedgerHead" SET sequence = ${head.sequence}, hash = ${head.hash}
      RETURNING pg_notify(${CHANGES_CHANNEL}, ${noticeOf(tx.shop.id, events)})::text`;
  }

  private async lockHead(tx: Tx): Promise<Head> {
    const [head = EMPTY_HEAD] = await tx.db.$queryRaw<Head[]>`
      INSERT INTO "LedgerHead" (sequence, hash) VALUES (0, ${EMPTY_HEAD.hash})
      ON CONFLICT ("shopId") DO UPDATE SET sequence = "LedgerHead".sequence
      RETURNING sequence, hash`;
    return head;
  }

  private async lines(
    tx: Tx,
    where: Prisma.LedgerEntryWhereInput,
    take?: number,
  ): Promise<LedgerLine[]> {
    const entries = await tx.db.ledgerEntry.findMany({
      where,
      take,
      include: { payload: true },
      orderBy: { sequence: 'desc' },
    });
    return entries.map(({ payload, ...entry }) => {
      const { actorName, summary, workOrderId } = (payload?.content ?? {}) as Partial<LedgerLine>;
      return { ...entry, id: String(entry.sequence), actorName, summary, workOrderId };
    });
  }
}
