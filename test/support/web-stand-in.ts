import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A web server on loopback. `routes` maps a path to its handler, and `seen` holds every request. */
export async function startWebStandIn() {
  const routes = new Map();
  const seen = [];
  const server = createServer(async (request, response) => {
    const call = {
      path: request.url,
      headers: request.headers,
      body: await text(request),
      closed: false,
    };
    seen.push(call);
    response.on('close', () => (call.closed = true));
    (routes.get(request.url) ?? (() => response.writeHead(404).end()))(response, call);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return {
    host,
    seen,
    at: (path) => seen.filter((call) => call.path === path),
    /** Gives the route's address. */
    route(path, handler) {
      routes.set(path, handler);
      return `http://${host}${path}`;
    },
    page(path, html) {
      return this.route(path, (response) =>
        response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html),
      );
    },
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
