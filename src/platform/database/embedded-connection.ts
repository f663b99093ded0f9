import fs from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { requireRoom, ROOM } from '../files/disk-space.js';
import { explainFileError } from '../files/file-errors.js';
import { Connection, type SqlRunner } from './connection.js';
import { exitWhenDatabaseDies } from './embedded-failure.js';
import { type FolderLock, lockFolder } from './folder-lock.js';

interface EmscriptenInternals {
  Module: { NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } } };
}

/** PostgreSQL inside this process: one connection, on a folder that no other process may open. */
export class EmbeddedConnection extends Connection {
  readonly adapter: Connection['adapter'];
  readonly controlSocket: Server;

  private constructor(
    private readonly pglite: PGlite,
    private readonly lock: FolderLock,
    override readonly folder: string,
  ) {
    super();
    this.adapter = new PrismaPGlite(pglite);
    this.controlSocket = lock.socket;
  }

  static async open(folder: string): Promise<EmbeddedConnection> {
    const lock = await lockFolder(folder).catch((error: unknown) => {
      throw explainFileError(error, folder);
    });
    try {
      const dataDir = join(folder, 'database');
      if (!fs.existsSync(dataDir)) await initialise(dataDir);
      return new EmbeddedConnection(await startSynced(dataDir), lock, folder);
    } catch (error) {
      await lock.release();
      throw error;
    }
  }

  run<Row>(sql: string, values?: unknown[]): Promise<Row[]> {
    return runOn<Row>(this.pglite, sql, values);
  }

  inTransaction<Result>(work: (runner: SqlRunner) => Promise<Result>): Promise<Result> {
    return this.pglite.transaction((tx) => work({ run: (sql, values) => runOn(tx, sql, values) }));
  }

  async listen(channel: string, onNotice: (payload: string) => void): Promise<void> {
    await this.pglite.listen(channel, onNotice);
  }

  async close(): Promise<void> {
    await this.pglite.close();
    await this.lock.release();
  }
}

async function runOn<Row>(
  db: PGlite | Transaction,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  if (values?.length) return (await db.query<Row>(sql, values)).rows;
  return ((await db.exec(sql)).at(-1)?.rows ?? []) as Row[];
}

/** Built under another name, so that a first start that is cut short leaves no half-made database. */
async function initialise(dataDir: string): Promise<void> {
  const unfinished = `${dataDir}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  requireRoom(unfinished, ROOM.forBulk);
  await (await PGlite.create(unfinished)).close();
  fs.renameSync(unfinished, dataDir);
}

/** PGlite never syncs by default: it passes -F, and its file system has no fsync. */
async function startSynced(dataDir: string): Promise<PGlite> {
  const defaults = PGlite.defaultStartParams.filter((param) => param !== '-F');
  const pglite = await PGlite.create({
    dataDir,
    extensions: { btree_gist, pg_trgm },
    startParams: [...defaults, '-c', 'wal_sync_method=fsync', '-c', 'log_line_prefix='],
    onStderr: exitWhenDatabaseDies(dataDir),
  });
  (pglite as unknown as EmscriptenInternals).Module.NODEFS.stream_ops.fsync = (stream): number => {
    // A directory has no descriptor here.
    if (stream.nfd !== undefined) fs.fsyncSync(stream.nfd);
    return 0;
  };
  return pglite;
}
