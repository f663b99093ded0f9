import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

function listenOn(port) {
  return new Promise((resolve) => {
    const server = createServer()
      .once('error', () => resolve(undefined))
      .listen(port, '127.0.0.1', () => resolve(server));
  });
}

async function isFree(port) {
  const probe = await listenOn(port);
  return probe !== undefined && new Promise((resolve) => probe.close(() => resolve(true)));
}

/**
 * The first of three free ports in a row, below the range that the system hands to clients. A fourth
 * stays taken as a claim on them, since another test could pick them while a slow server starts.
 */
export async function freePorts() {
  for (;;) {
    const port = 10_000 + randomInt(2_400) * 4;
    const claim = await listenOn(port + 3);
    if (!claim) continue;
    claim.unref();
    if ((await Promise.all([port, port + 1, port + 2].map(isFree))).every(Boolean)) return port;
  }
}
