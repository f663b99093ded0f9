import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** `bayline demo`, or `serve`, in a process of its own, on fresh data, with no model and no rate limit. */
export async function startDemoProcess(settings = {}, command = 'demo', prepare = undefined) {
  const port = process.env.PORT ?? '4160';
  const folder = await mkdtemp(join(tmpdir(), 'bayline-bench-'));
  await prepare?.(folder);
  const server = spawn(process.execPath, ['dist/src/main.js', command], {
    env: {
      PORT: port,
      BAYLINE_DATA_DIR: folder,
      BAYLINE_RATE_LIMIT: '0',
      BAYLINE_LOG_LEVEL: 'error',
      ...settings,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const url = `http://127.0.0.1:${port}`;

  const serving = new Promise((resolve) =>
    server.stdout.on('data', (text) => text.includes(url) && resolve(true)),
  );
  if ((await Promise.race([serving, exited])) !== true) throw new Error('The demo did not start.');
  return {
    url,
    pid: server.pid,
    async stop() {
      server.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}
