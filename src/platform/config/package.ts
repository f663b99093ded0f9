import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findPackageRoot(dirname(folder));
}

/** The same folder whether this file runs from `src` or from `dist`. */
export const PACKAGE_ROOT: string = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');

export const VERSION: string = (JSON.parse(manifest) as { version: string }).version;
