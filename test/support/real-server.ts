import { Settings } from '../../src/platform/config/settings.js';
import { Clock } from '../../src/platform/index.js';
import { OperatorCommands } from '../../src/platform/operator/operator-commands.js';
import { startServer } from '../../src/start-server.js';
import { Actor } from './actor.js';
import { createStorage } from './database.js';
import { holdDeadlines } from './deadlines.js';
import { MODELS } from './models.js';
import { freePorts } from './ports.js';

export const QUIET = { ...MODELS, BAYLINE_RATE_LIMIT: '0', BAYLINE_LOG_LEVEL: 'error' };

/** What `bayline serve` runs, inside the test's process, on empty storage. */
export async function startRealServer(env = {}) {
  const storage = await createStorage('real');
  const settings = new Settings('real', {
    ...QUIET,
    ...storage.env,
    PORT: String(await freePorts()),
    ...env,
  });
  const { app, greeting } = await startServer(settings);
  const deadlines = holdDeadlines(app.get(Clock));
  const url = `http://127.0.0.1:${settings.port}`;

  return {
    app,
    url,
    greeting,
    clock: app.get(Clock),
    deadlines,
    /** What `bayline setup` does. Gives the new shop's administrator. */
    async setUpShop(options = {}) {
      const defaults = {
        shop: 'Test Garage',
        timeZone: 'America/Chicago',
        adminEmail: 'owner@example.test',
      };
      const reply = await app.get(OperatorCommands).run('setup', { ...defaults, ...options });
      if (!reply.ok) throw new Error(reply.error.message);
      return new Actor(url, reply.data.token);
    },
    async stop() {
      deadlines.pass();
      await app.close();
      await storage.remove();
    },
  };
}
