import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePorts } from './ports.js';

const MODES = ['session', 'transaction', 'statement'];

function makeCertificate(folder) {
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
  const files = ['-keyout', 'key.pem', '-out', 'certificate.pem'];
  execFileSync('openssl', ['req', '-x509', ...subject, ...key, ...files], {
    cwd: folder,
    stdio: 'pipe',
  });
}

/** PgBouncer with its default settings and a certificate of its own, in front of one database. */
export async function startPgbouncer(databaseUrl) {
  const target = new URL(databaseUrl);
  const port = await freePorts();
  const folder = mkdtempSync(join(tmpdir(), 'bayline-pgbouncer-'));
  const server = `host=${target.hostname} port=${target.port || 5432} dbname=${target.pathname.slice(1)}`;
  makeCertificate(folder);
  writeFileSync(join(folder, 'users'), `"${target.username}" "${target.password}"\n`);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    [
      '[databases]',
      ...MODES.map((mode) => `${mode} = ${server} pool_mode=${mode}`),
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users',
      'client_tls_sslmode = allow',
      'client_tls_key_file = key.pem',
      'client_tls_cert_file = certificate.pem',
    ].join('\n'),
  );

  // It refuses to run as root, and must still read these.
  for (const name of ['.', ...readdirSync(folder)]) chmodSync(join(folder, name), 0o755);
  const user = process.getuid() === 0 ? ['--user=nobody'] : [];
  const env = { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };
  const child = spawn('pgbouncer', [...user, 'pgbouncer.ini'], { cwd: folder, env });
  const exited = once(child, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (log += chunk).includes('process up') && resolve());
    exited.then(() => reject(new Error(`PgBouncer ended:\n${log}`)), reject);
  });

  return {
    certificate: join(folder, 'certificate.pem'),
    urlFor: (mode) =>
      Object.assign(new URL(target), { host: `localhost:${port}`, pathname: mode }).href,
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
