import { once } from 'node:events';
import { createServer, request } from 'node:http';

/**
 * Stands between Bayline and a supplier on loopback. `intercept` sees each request first, and the
 * request goes on unless it has ended or destroyed the response.
 */
export async function startGoBetween() {
  const server = createServer(async (incoming, response) => {
    await goBetween.intercept?.(incoming, response);
    if (response.writableEnded || response.destroyed) return;
    const { method, url: path, headers } = incoming;
    const onward = request({
      host: '127.0.0.1',
      port: goBetween.targetPort,
      method,
      path,
      headers,
    });
    onward.on('response', (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on('error', () => response.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const goBetween = {
    host: `127.0.0.1:${server.address().port}`,
    targetPort: undefined,
    intercept: undefined,
    stop: () => server.close().closeAllConnections(),
  };
  return goBetween;
}
