import { Connection } from '../../src/platform/database/connection.js';
import { ServerConnection } from '../../src/platform/database/server-connection.js';
import { administer, createStorage, onServer } from '../support/database.js';
import { startPgbouncer } from '../support/pgbouncer.js';
import { startRealServer } from '../support/real-server.js';

const NOON = new Date('2031-01-15T12:00:00Z');

async function expectInstantsKept(env) {
  const server = await startRealServer(env);
  try {
    const admin = await server.setUpShop();
    server.clock.set(NOON);
    const { id } = await admin.call('create_customer', { name: 'Imani Wells' });
    const [{ seconds }] = await server.app
      .get(Connection)
      .run('SELECT extract(epoch FROM "createdAt") AS seconds FROM "Customer" WHERE id = $1', [id]);
    const { customer } = await admin.graphql(`{ customer(id: "${id}") { createdAt } }`);

    const hourOf = (instant) => new Date(instant).toISOString().slice(0, 13);
    expect([seconds * 1000, customer.createdAt].map(hourOf)).toEqual([hourOf(NOON), hourOf(NOON)]);
    return (await admin.graphql('mutation { createBackup { bytes } }')).createBackup;
  } finally {
    await server.stop();
  }
}

if (onServer) {
  describe('a PostgreSQL database that is set to Chicago', () => {
    let storage, pooler;
    beforeAll(async () => {
      storage = await createStorage('real');
      const name = new URL(storage.env.DATABASE_URL).pathname.slice(1);
      await administer(`
        ALTER DATABASE ${name} SET TimeZone = 'America/Chicago';
        ALTER DATABASE ${name} SET DateStyle = 'SQL, DMY'`);
      pooler = await startPgbouncer(storage.env.DATABASE_URL);
    });
    afterAll(async () => {
      await pooler.stop();
      await storage.remove();
    });

    test('keeps instants, whatever options its URL has', async () => {
      const options = encodeURIComponent('-c statement_timeout=600000 -c TimeZone=Asia/Tokyo');
      const DATABASE_URL = `${storage.env.DATABASE_URL}?options=${options}`;
      await expectInstantsKept({ ...storage.env, DATABASE_URL });
    });

    test('serves through PgBouncer in session mode, over TLS with sslrootcert', async () => {
      const verified = `${pooler.urlFor('session')}?sslmode=verify-full`;
      await expect(ServerConnection.open(verified, true)).rejects.toThrow('self-signed');

      const DATABASE_URL = `${verified}&sslrootcert=${pooler.certificate}`;
      const backup = await expectInstantsKept({ ...storage.env, DATABASE_URL });
      expect(backup.bytes).toBeGreaterThan(0);
    });

    test.each([
      ['transaction', 'Set pool_mode = session'],
      ['statement', 'statement pooling mode'],
    ])('refuses PgBouncer in %s mode', async (mode, cause) => {
      await expect(ServerConnection.open(pooler.urlFor(mode), false)).rejects.toThrow(cause);
    });
  });
} else {
  test('the embedded database keeps instants', () => expectInstantsKept({}));
}
