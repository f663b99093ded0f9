import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './package.js';

const DATA = join(PACKAGE_ROOT, 'data');

/** A JSON file that Bayline ships in `data`. */
export function readShipped(path: string): unknown {
  return JSON.parse(readFileSync(join(DATA, path), 'utf8'));
}

export function readAllShipped(folder: string): unknown[] {
  return readdirSync(join(DATA, folder))
    .sort()
    .map((name) => readShipped(join(folder, name)));
}
