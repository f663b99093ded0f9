import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer()
      .once('error', () => resolve(false))
      .listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}

/** The first of three free ports in a row, below the range that the system hands to clients. */
export async function freePorts() {
  for (;;) {
    const port = 10_000 + randomInt(7_000) * 3;
    const free = await Promise.all([port, port + 1, port + 2].map(isFree));
    if (free.every(Boolean)) return port;
  }
}
