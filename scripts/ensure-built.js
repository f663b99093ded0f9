// Installs and builds when that is needed. It runs on a fresh clone, so it imports only Node, and
// it prints only to stderr, so that the output of the command after it can be piped.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// A build that failed or was interrupted never gets as far as this file.
const BUILT_LAST = 'dist/cards/cards.html';
const SOURCES = [
  'src',
  'apps',
  'prisma',
  'package-lock.json',
  'schema.graphql',
  'tsconfig.json',
  'vite.config.js',
];
const GENERATED = join('src', 'generated');
// npm's record of what it last installed.
const INSTALLED = 'node_modules/.package-lock.json';

// Or the runtime for models would download CUDA libraries, which Bayline doesn't use.
const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' };

function npm(command) {
  console.error(`Running npm ${command}`);
  // On Windows npm is a batch file, which needs a shell.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2], env });
  return status === 0;
}

function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

function needsInstall() {
  const modules = lstatSync('node_modules', { throwIfNoEntry: false });
  if (!modules) return true;
  // A linked folder belongs to another checkout.
  if (modules.isSymbolicLink()) return false;
  // As the prepare script of an install, leave that install as its user asked for it.
  if (['ci', 'install'].includes(process.env.npm_command)) return false;
  if (!existsSync(INSTALLED)) return true;

  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).some(([path, locked]) => {
    if (path in installed) return installed[path].version !== locked.version;
    return path !== '' && !locked.optional;
  });
}

/** A folder's own time counts, since that is all a deleted file leaves behind. */
function changedSince(time, path) {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || path === GENERATED) return false;
  if (stats.mtimeMs > time) return true;
  return (
    stats.isDirectory() && readdirSync(path).some((name) => changedSince(time, join(path, name)))
  );
}

function needsBuild() {
  const built = lstatSync(BUILT_LAST, { throwIfNoEntry: false });
  return !built || SOURCES.some((path) => changedSince(built.mtimeMs, path));
}

process.chdir(join(import.meta.dirname, '..'));

// The flags override what NODE_ENV=production or `npm pack --dry-run` would pass down.
if (needsInstall() && !npm('ci --include=dev --no-dry-run --no-audit --no-fund')) process.exit(1);

// Asked only now, because the install's prepare script has usually built already.
if (needsBuild() && !npm('run build')) process.exit(1);
