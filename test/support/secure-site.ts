import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, globalAgent } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function selfSigned() {
  const folder = mkdtempSync(join(tmpdir(), 'bayline-tls-'));
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  rmSync(folder, { recursive: true });
  return { key, cert };
}

/** An https site on loopback that serves JSON. This process trusts it until it stops. */
export async function startSecureSite() {
  const credentials = selfSigned();
  const documents = new Map();
  const seen = [];
  const server = createServer(credentials, (request, response) => {
    seen.push(request.url);
    const document = documents.get(request.url);
    response.writeHead(document ? 200 : 404).end(JSON.stringify(document));
  });
  let connections = 0;
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const trustedBefore = globalAgent.options.ca;
  globalAgent.options.ca = [...(trustedBefore ?? []), credentials.cert];
  const host = `127.0.0.1:${server.address().port}`;

  return {
    host,
    seen,
    connections: () => connections,
    /** `write` is given the document's own address, which is also returned. */
    publish(path, write) {
      const url = `https://${host}${path}`;
      documents.set(path, write(url));
      return url;
    },
    stop() {
      globalAgent.options.ca = trustedBefore;
      server.close().closeAllConnections();
    },
  };
}
