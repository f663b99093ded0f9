import type { Server } from 'node:http';
import type { Prisma } from '../../generated/prisma/client.js';
import { requireRoom, ROOM } from '../files/disk-space.js';

export interface SqlRunner {
  /** With no values, `sql` may hold several statements. The rows are the last one's. */
  run<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
}

/** What differs between the embedded database and a PostgreSQL server. It acts as the owner. */
export abstract class Connection implements SqlRunner {
  abstract readonly adapter: NonNullable<Prisma.PrismaClientOptions['adapter']>;
  /** Where other processes reach the embedded database's only holder. */
  abstract readonly controlSocket?: Server;
  /** Where the embedded database lies. */
  readonly folder?: string;

  abstract run<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  abstract inTransaction<Result>(work: (runner: SqlRunner) => Promise<Result>): Promise<Result>;
  /** Calls back with each `NOTIFY` payload, and with none when some may have been missed. */
  abstract listen(channel: string, onNotice: (payload?: string) => void): Promise<void>;
  abstract close(): Promise<void>;

  /** Refuses while there is still room to say so. A PostgreSQL server guards its own disk. */
  requireRoom(purpose: 'forBulk' | 'forChanges' | 'forAccess'): void {
    if (this.folder) requireRoom(this.folder, ROOM[purpose]);
  }
}
