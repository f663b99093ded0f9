import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const prismaCli = createRequire(import.meta.url).resolve('prisma/build/index.js');

// Generating doesn't run the native schema engine, but the CLI downloads one unless given a path.
const env = {
  ...process.env,
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
};

execFileSync(process.execPath, [prismaCli, 'generate', '--no-hints'], { env, stdio: 'inherit' });
