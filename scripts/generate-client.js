import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const prismaCli = createRequire(import.meta.url).resolve('prisma/build/index.js');

// Neither command runs the native schema engine, but the CLI downloads one unless given a path.
const env = {
  ...process.env,
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
};
const command = process.argv.includes('--format') ? ['format'] : ['generate', '--no-hints'];

execFileSync(process.execPath, [prismaCli, ...command], { env, stdio: 'inherit' });
