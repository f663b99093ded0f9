import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createStorage } from './database.js';
import { MODELS } from './models.js';
import { freePorts } from './ports.js';

const ENTRY = 'dist/src/main.js';
const NO_DEADLINES = ['--import', './test/support/no-deadlines.js'];

/** The built command, on storage of its own that outlasts each of its processes. */
export async function installBayline(settings = {}, storageFor = (_port) => createStorage()) {
  const port = await freePorts();
  const storage = await storageFor(port);
  const env = {
    ...process.env,
    ...MODELS,
    ...storage.env,
    PORT: String(port),
    BAYLINE_RATE_LIMIT: '0',
    ...settings,
  };
  const running = new Set();

  return {
    port,
    url: `http://127.0.0.1:${port}`,
    folder: storage.folder,
    /** Runs a command to its end. */
    run: (args, moreSettings = {}) =>
      new Promise((resolve) => {
        execFile(
          process.execPath,
          [ENTRY, ...args],
          { env: { ...env, ...moreSettings } },
          (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
        );
      }),
    /** Starts `demo` or `serve`, and waits until it says where it is serving. */
    async start(command) {
      const child = spawn(process.execPath, [...NO_DEADLINES, ENTRY, command], { env });
      const exited = once(child, 'exit');
      let output = '';
      await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.on('data', (chunk) => {
            output += chunk;
            if (output.includes('serving')) resolve();
          });
        }
        exited.then(() => reject(new Error(`bayline ${command} ended:\n${output}`)));
      });
      const server = {
        output: () => output,
        async stop(signal = 'SIGTERM') {
          running.delete(server);
          child.kill(signal);
          return (await exited)[0];
        },
      };
      running.add(server);
      return server;
    },
    async remove() {
      for (const server of running) await server.stop('SIGKILL');
      await storage.remove();
    },
  };
}
