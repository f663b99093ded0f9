import { writeFile } from 'node:fs/promises';
import { explainFileError } from '../platform/files/file-errors.js';

export async function writeNewFile(path: string, text: string | string[]): Promise<void> {
  await writeFile(path, text, { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
    throw explainFileError(error, path);
  });
}
