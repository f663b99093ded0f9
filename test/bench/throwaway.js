import { cpSync, rmSync } from 'node:fs';
import { ENTRY, newFolder, startProcess } from '../support/built-server.js';

/** `bayline demo` on fresh data, or `serve` on a copy of a shop's, with no model and no rate limit. */
export async function startThrowaway(command, { settings = {}, copyOf } = {}) {
  const folder = newFolder();
  if (copyOf) cpSync(copyOf, folder, { recursive: true });
  const env = {
    PORT: process.env.PORT ?? '4160',
    BAYLINE_DATA_DIR: folder,
    BAYLINE_RATE_LIMIT: '0',
    BAYLINE_NIGHTLY_BACKUPS: '0',
    ...settings,
  };
  const server = await startProcess(env, [ENTRY, command]);
  return {
    ...server,
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
