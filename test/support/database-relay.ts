import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to a PostgreSQL server that a test can cut, while other tests go on using the server. */
export async function relayTo(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.resetAndDestroy();
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');

  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${relay.address().port}` }).href,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => (isCut = false),
  };
}
