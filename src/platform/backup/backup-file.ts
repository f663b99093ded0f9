// The format is a promise: docs/backups.md describes it, and every later release must read it.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { DomainError } from '../errors/domain-error.js';
import { explainFileError } from '../files/file-errors.js';
import { type BackupKeys, decrypted, encryptionWith } from './encryption.js';

export const FORMAT = { format: 'bayline-backup', version: 1 } as const;

const Stamp = z.object({ format: z.literal(FORMAT.format), version: z.number() });

const Header = Stamp.extend({
  release: z.string(),
  createdAt: z.string(),
  /** Sealed with the data's key, by which a restore knows whether it has that key. */
  keyCheck: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});
export type BackupHeader = z.output<typeof Header>;

const TableStart = z.object({ table: z.string(), columns: z.array(z.string()) });
export type TableStart = z.output<typeof TableStart>;

const TRAILER_START = '{"sha256":';

/** `text` is whole lines. The file appears under its name only once it has been read back. */
export async function writeBackupFile(
  path: string,
  text: AsyncIterable<string>,
  keys: BackupKeys = {},
): Promise<void> {
  const unfinished = `${path}.${randomUUID()}.part`;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const encryption = await encryptionWith(keys);
    const file = createWriteStream(unfinished, { mode: 0o600, flush: true });
    await pipeline(withTrailer(text), createGzip(), encryption.encrypt, file);
    await checkBackupFile(unfinished, encryption.keys);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw explainFileError(error, path);
  }
}

/** Reads it to the end, and fails unless it is whole. */
export async function checkBackupFile(path: string, keys: BackupKeys = {}): Promise<BackupHeader> {
  let header: BackupHeader | undefined;
  for await (const line of checkedLines(path, keys)) header ??= headerIn(line);
  if (!header) throw damaged();
  return header;
}

/** Each table's start, and then its rows as JSON text. */
export async function* contentsOf(
  path: string,
  keys: BackupKeys = {},
): AsyncGenerator<TableStart | string> {
  const lines = checkedLines(path, keys);
  await lines.next();
  for await (const line of lines)
    yield line.startsWith('[') ? line : TableStart.parse(JSON.parse(line));
}

async function* withTrailer(text: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const lines of text) {
    hash.update(lines);
    yield lines;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

async function* checkedLines(path: string, keys: BackupKeys): AsyncGenerator<string> {
  const hash = createHash('sha256');
  let trailer: string | undefined;
  try {
    for await (const line of linesOf(path, keys)) {
      if (trailer) throw damaged();
      if (line.startsWith(TRAILER_START)) {
        trailer = line;
      } else {
        hash.update(`${line}\n`);
        yield line;
      }
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_')
      ? damaged()
      : explainFileError(error, path);
  }
  if (trailer !== JSON.stringify({ sha256: hash.digest('hex') })) throw damaged();
}

/** Not readline, which reads ahead of a slow consumer and splits at more than line feeds. */
async function* linesOf(path: string, keys: BackupKeys): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  // A failure of either stream reaches the loop below.
  pipeline(decrypted(createReadStream(path), keys, damaged), text).catch(() => undefined);

  let unfinished = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const [first, ...rest] = chunk.split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) throw damaged();
}

function headerIn(line: string): BackupHeader {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw damaged();
  }
  if ((Stamp.safeParse(json).data?.version ?? 0) > FORMAT.version) throw fromNewerRelease();
  const header = Header.safeParse(json);
  if (!header.success) throw damaged();
  return header.data;
}

export function fromNewerRelease(): DomainError {
  return new DomainError(
    'INVALID_STATE',
    'This backup was written by a newer release of Bayline. Upgrade Bayline to restore it.',
  );
}

function damaged(): DomainError {
  return new DomainError(
    'VALIDATION_ERROR',
    "This file isn't a whole Bayline backup: it was cut short or altered, or is something else. Use another copy.",
  );
}
