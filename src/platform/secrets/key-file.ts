import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../config/settings.js';
import { explainFileError } from '../files/file-errors.js';

const KEY_BYTES = 32;

/** For messages. */
export function whereTheKeyIs(settings: Settings): string {
  return settings.secretKey ? 'BAYLINE_SECRET_KEY' : keyPath(settings);
}

/** An empty file, as a full disk leaves, holds no key. */
export function readKey(settings: Settings): string | undefined {
  if (settings.secretKey) return settings.secretKey;
  const path = keyPath(settings);
  return (existsSync(path) && readFileSync(path, 'utf8').trim()) || undefined;
}

export function createKey(settings: Settings): string {
  const path = keyPath(settings);
  const key = randomBytes(KEY_BYTES).toString('base64url');
  try {
    mkdirSync(settings.dataFolder, { recursive: true, mode: 0o700 });
    if (existsSync(path) && !readKey(settings)) rmSync(path);
    writeFileSync(path, key, { mode: 0o600, flag: 'wx', flush: true });
  } catch (error) {
    throw explainFileError(error, path);
  }
  return key;
}

function keyPath({ dataFolder }: Settings): string {
  return join(dataFolder, 'secret.key');
}
