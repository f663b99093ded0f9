import type { Settings } from '../config/settings.js';
import type { Connection } from './connection.js';
import { isHeld } from './folder-lock.js';
import { openDatabase } from './open-database.js';
import { DomainError } from '../errors/domain-error.js';

/** For a command that changes what a running server depends on. */
export async function withStoppedDatabase<Result>(
  settings: Settings,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const stillServing = new DomainError(
    'INVALID_STATE',
    'Bayline is running on this database. Stop it, then try again.',
  );
  if (!settings.databaseUrl && (await isHeld(settings.dataFolder))) throw stillServing;

  const connection = await openDatabase(settings);
  try {
    // Every running process listens for changes.
    const listeners = await connection.run(
      `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN "bayline%'`,
    );
    if (listeners.length > 0) throw stillServing;
    return await work(connection);
  } finally {
    await connection.close();
  }
}
