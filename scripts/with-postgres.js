// Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL server.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { constants, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const OLDEST_VERSION = 15;
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const HOST = '127.0.0.1';
// Plain C would fold case in ASCII only, unlike a production server.
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

function hasUsableServer(folder) {
  const server = join(folder, 'postgres');
  if (!existsSync(server)) return false;
  const [major] = execFileSync(server, ['--version'], { encoding: 'utf8' }).match(/\d+/);
  return Number(major) >= OLDEST_VERSION;
}

function findBinaries() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debianFolders = versions
    .sort((a, b) => b - a)
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  const folder = [...process.env.PATH.split(delimiter), ...debianFolders].find(hasUsableServer);
  if (!folder)
    throw new Error(
      `Install PostgreSQL ${OLDEST_VERSION} or later, and put its bin folder on PATH.`,
    );
  return folder;
}

/** PostgreSQL refuses to run as root. */
function serverAccount() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * Gives a superuser's `url`, `crashAndRestart()`, and `stop()`, which deletes the data and also runs at exit.
 * With -F nothing waits for the disk, which data that is thrown away can afford.
 */
export async function startPostgres(options = '-F') {
  const binaries = findBinaries();
  const account = serverAccount();
  const port = await freePort();
  const password = randomUUID();
  const folder = mkdtempSync(join(tmpdir(), 'bayline-postgres-'));
  const log = join(folder, 'server.log');

  function run(program, ...args) {
    execFileSync(join(binaries, program), ['--pgdata=data', ...args], {
      ...account,
      cwd: folder,
      stdio: 'pipe',
    });
  }

  function start() {
    run(
      'pg_ctl',
      'start',
      `--log=${log}`,
      `--options=-h ${HOST} -p ${port} -k '' -N 200 ${options}`,
    );
  }

  async function crashAndRestart(whileDown) {
    run('pg_ctl', 'stop', '--mode=immediate');
    try {
      await whileDown?.();
    } finally {
      start();
    }
  }

  function stop() {
    process.off('exit', stop);
    if (existsSync(join(folder, 'data/postmaster.pid'))) run('pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true, force: true });
  }

  process.on('exit', stop);
  try {
    const passwordFile = join(folder, 'password');
    writeFileSync(passwordFile, password);
    for (const path of [folder, passwordFile]) chownSync(path, account.uid, account.gid);

    const login = ['--username=postgres', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
    run('initdb', ...login, '--encoding=UTF8', `--locale=${LOCALE}`, '--no-sync');
    start();
  } catch (cause) {
    const reason = existsSync(log) ? readFileSync(log, 'utf8') : cause.message;
    stop();
    throw new Error(`PostgreSQL did not start: ${reason}`, { cause });
  }

  return {
    url: `postgresql://postgres:${password}@${HOST}:${port}/postgres`,
    crashAndRestart,
    stop,
  };
}

async function runWithPostgres([command, ...args]) {
  if (!command) throw new Error('Usage: node scripts/with-postgres.js COMMAND...');

  let child;
  // Left unhandled, a signal would end this process with the server still running.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => (child ? child.kill(signal) : process.exit(1)));
  }

  const { url } = await startPostgres();
  child = spawn(command, args, {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: url, TEST_DATABASE_IS_THROWAWAY: 'yes' },
  });
  const [status, signal] = await once(child, 'exit');
  return status ?? 128 + constants.signals[signal];
}

if (process.argv[1] && realpathSync(process.argv[1]) === import.meta.filename) {
  try {
    process.exitCode = await runWithPostgres(process.argv.slice(2));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
