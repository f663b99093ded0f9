import { PrismaPg } from '@prisma/adapter-pg';
import { createHash } from 'node:crypto';
import pg from 'pg';
import { DomainError } from '../errors/domain-error.js';
import { Connection, type SqlRunner } from './connection.js';
import { gatherWrites } from './gather-writes.js';
import { prepareSession, requireUsableServer } from './server-session.js';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const RELISTEN_AFTER_MS = 1_000;

export class ServerConnection extends Connection {
  readonly adapter: Connection['adapter'];
  readonly controlSocket = undefined;
  private readonly pool: pg.Pool;
  private readonly listeners = new Set<pg.Client>();
  private closed = false;

  private constructor(
    private readonly config: pg.ClientConfig,
    preparedStatements: boolean,
  ) {
    super();
    // The pool awaits `onConnect`, and fails the connection if that fails.
    const options = { ...config, max: POOL_SIZE, pipeline: true, onConnect: prepareSession };
    this.pool = new pg.Pool(options);
    // A broken connection fails the query that uses it, and the pool replaces it.
    this.pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
    this.pool.on('connect', gatherWrites);
    this.adapter = new PrismaPg(this.pool, {
      statementNameGenerator: preparedStatements ? nameStatement : undefined,
    });
  }

  static async open(url: string, preparedStatements: boolean): Promise<ServerConnection> {
    const config = {
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    };
    const connection = new ServerConnection(config, preparedStatements);
    try {
      await requireUsableServer(connection.pool);
      return connection;
    } catch (error) {
      await connection.close();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new DomainError(
        'INVALID_STATE',
        `The database at DATABASE_URL can't be used: ${message || code}.`,
      );
    }
  }

  run<Row>(sql: string, values?: unknown[]): Promise<Row[]> {
    return runOn<Row>(this.pool, sql, values);
  }

  async inTransaction<Result>(work: (runner: SqlRunner) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect();
    try {
      await client.query('BEGIN');
      const result = await work({ run: (sql, values) => runOn(client, sql, values) });
      await client.query('COMMIT');
      client.release();
      return result;
    } catch (error) {
      // Dropping the connection rolls back, even when the connection is what failed.
      client.release(true);
      throw error;
    }
  }

  async listen(channel: string, onNotice: (payload?: string) => void): Promise<void> {
    const client = new pg.Client(this.config);
    this.listeners.add(client);
    client.on('error', ignore).on('notification', (notice) => onNotice(notice.payload));
    client.once('end', () => {
      this.listeners.delete(client);
      const again = (): void => {
        if (!this.closed) this.listen(channel, onNotice).then(() => onNotice(), ignore);
      };
      setTimeout(again, RELISTEN_AFTER_MS).unref();
    });
    await client.connect();
    await client.query(`LISTEN ${client.escapeIdentifier(channel)}`);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.pool.end(), ...[...this.listeners].map((client) => client.end())]);
  }
}

async function runOn<Row>(
  db: pg.Pool | pg.PoolClient,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const results = [await db.query(sql, values)].flat();
  return (results.at(-1)?.rows ?? []) as Row[];
}

function nameStatement({ sql }: { sql: string }): string {
  return createHash('sha1').update(sql).digest('base64url');
}

function ignore(): void {
  return undefined;
}
