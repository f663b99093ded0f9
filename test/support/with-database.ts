import { openDatabase } from '../../src/platform/database/open-database.js';

/** Opens the database that some settings name, with no server around it. */
export async function withDatabase(settings, work) {
  const connection = await openDatabase(settings);
  return work(connection).finally(() => connection.close());
}
