import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { PrismaClient } from '../../generated/prisma/client.js';
import { type Caller, systemCaller } from '../access/caller.js';
import { Clock } from '../clock/clock.js';
import { found } from '../errors/domain-error.js';
import { Connection } from './connection.js';
import { isDeadlock } from './database-errors.js';
import { RightOfWay } from './right-of-way.js';
import type { LedgerEvent, Tx } from './tx.js';

export type LedgerWriter = (tx: Tx, events: LedgerEvent[]) => Promise<void>;

export interface TransactOptions {
  /** For records of the past, such as demo history. */
  now?: Date;
  timeoutMs?: number;
  /** How often the work may run when it loses a deadlock. Give 1 if it uses up anything in memory. */
  tries?: number;
}

// The embedded database runs one transaction at a time, so waiting for a turn is normal.
const LONGEST_WAIT_MS = 30_000;
const LONGEST_TRANSACTION_MS = 30_000;
// PostgreSQL rolls one side of a deadlock back and lets the other finish, so a second try nearly always works.
const TRIES = 3;
const SIGNS_IN_OR_SHUTS_OUT =
  /^session\.|^password\.set$|^client\.deleted$|^pairing\.undone$|(revoked|deactivated|unlinked)$/;

@Injectable()
export class Database implements OnApplicationShutdown {
  /** Sees every shop. Only for finding out which shop a request or a job belongs to. */
  readonly unscoped: PrismaClient;
  private readonly rightOfWay = new RightOfWay();
  private writeLedger?: LedgerWriter;

  constructor(
    private readonly connection: Connection,
    private readonly clock: Clock,
  ) {
    this.unscoped = new PrismaClient({ adapter: connection.adapter, errorFormat: 'minimal' });
  }

  useLedger(writer: LedgerWriter): void {
    this.writeLedger = writer;
  }

  async transact<Result>(
    caller: Caller,
    work: (tx: Tx) => Promise<Result>,
    { tries = TRIES, ...options }: TransactOptions = {},
  ): Promise<Result> {
    try {
      return await this.rightOfWay.admit(caller, () => this.runTransaction(caller, work, options));
    } catch (error) {
      if (tries <= 1 || !isDeadlock(error)) throw error;
      return this.transact(caller, work, { ...options, tries: tries - 1 });
    }
  }

  /** The caller for work that no person is waiting on. */
  async systemCallerOf(shopId: string): Promise<Caller | undefined> {
    const shop = await this.unscoped.shop.findUnique({ where: { id: shopId } });
    return shop ? systemCaller(shop) : undefined;
  }

  async transactAsSystem<Result>(
    shopId: string,
    work: (tx: Tx) => Promise<Result>,
  ): Promise<Result> {
    return this.transact(found(await this.systemCallerOf(shopId), 'shop'), work);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.unscoped.$disconnect();
    await this.connection.close();
  }

  private async runTransaction<Result>(
    caller: Caller,
    work: (tx: Tx) => Promise<Result>,
    { now = this.clock.now(), timeoutMs = LONGEST_TRANSACTION_MS }: TransactOptions,
  ): Promise<Result> {
    const events: LedgerEvent[] = [];
    const result = await this.unscoped.$transaction(
      async (db) => {
        await db.$executeRaw`SELECT
          set_config('role', 'bayline_app', true),
          set_config('app.shop_id', ${caller.shop.id}, true),
          set_config('app.now', ${now.toISOString()}, true)`;

        const tx: Tx = {
          caller,
          shop: caller.shop,
          db,
          now,
          record: (event) => void events.push(event),
        };
        const outcome = await work(tx);
        if (events.length > 0) await this.sealChanges(tx, events);
        return outcome;
      },
      { maxWait: LONGEST_WAIT_MS, timeout: timeoutMs },
    );
    if (events.length > 0 && caller.once) caller.once.claimed = true;
    return result;
  }

  private async sealChanges(tx: Tx, events: LedgerEvent[]): Promise<void> {
    const isAccess = events.every(({ action }) => SIGNS_IN_OR_SHUTS_OUT.test(action));
    this.connection.requireRoom(isAccess ? 'forAccess' : 'forChanges');
    const { once, id: callerId } = tx.caller;
    if (once && !once.claimed) {
      // A second request with this key waits here for the first, then fails and rolls back.
      const data = {
        callerId,
        key: once.key,
        requestDigest: once.requestDigest,
        createdAt: tx.now,
      };
      await tx.db.idempotencyRecord.createMany({ data });
    }
    if (!this.writeLedger) throw new Error('No ledger is registered');
    await this.writeLedger(tx, events);
  }
}
