// Backups are encrypted in the age format, so that the `age` command opens them too.
import { Readable } from 'node:stream';
import { DomainError } from '../errors/domain-error.js';

export interface BackupKeys {
  passphrase?: string;
  /** Public keys, to encrypt to. */
  recipients?: string[];
  /** Private keys, to decrypt with. */
  identities?: string[];
}

export interface Encryption {
  encrypt: (bytes: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;
  /** What opens the result. */
  keys: BackupKeys;
}

const AGE_START = 'age-encryption.org/';

export function encrypts({ passphrase, recipients = [] }: BackupKeys): boolean {
  return Boolean(passphrase) || recipients.length > 0;
}

export async function encryptionWith(keys: BackupKeys): Promise<Encryption> {
  if (!encrypts(keys)) return { encrypt: (bytes) => bytes, keys };

  const age = await import('age-encryption');
  const encrypter = new age.Encrypter();
  const identities: string[] = [];
  if (keys.recipients?.length) {
    // The server has no private key, so it reads the file back with one that it then forgets.
    const identity = await age.generateIdentity();
    identities.push(identity);
    encrypter.addRecipient(await age.identityToRecipient(identity));
    try {
      for (const recipient of keys.recipients) encrypter.addRecipient(recipient);
    } catch {
      throw new DomainError(
        'VALIDATION_ERROR',
        "BAYLINE_BACKUP_RECIPIENTS holds something that isn't an age public key. Copy it again.",
      );
    }
  } else if (keys.passphrase) {
    encrypter.setPassphrase(keys.passphrase);
  }

  async function* encrypt(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    yield* await encrypter.encrypt(webStreamOf(bytes));
  }
  return { encrypt, keys: { passphrase: keys.passphrase, identities } };
}

/** A file that isn't encrypted passes as it is. */
export async function* decrypted(
  file: AsyncIterable<Buffer>,
  keys: BackupKeys,
  damaged: () => Error,
): AsyncGenerator<Uint8Array> {
  const chunks = file[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;

  async function* whole(start: Buffer): AsyncGenerator<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  const isEncrypted = first.value.toString('latin1', 0, AGE_START.length) === AGE_START;
  if (!isEncrypted) {
    yield* whole(first.value);
    return;
  }

  const contents = await unlock(whole(first.value), keys);
  try {
    yield* contents;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? error : damaged();
  }
}

async function unlock(
  bytes: AsyncIterable<Uint8Array>,
  { passphrase, identities = [] }: BackupKeys,
): Promise<AsyncIterable<Uint8Array>> {
  const { Decrypter } = await import('age-encryption');
  const decrypter = new Decrypter();
  try {
    if (passphrase) decrypter.addPassphrase(passphrase);
    for (const identity of identities) decrypter.addIdentity(identity);
    return await decrypter.decrypt(webStreamOf(bytes));
  } catch {
    const fault = passphrase || identities.length > 0 ? ", and what you gave doesn't open it" : '';
    throw new DomainError(
      'VALIDATION_ERROR',
      `This backup is encrypted${fault}. Set BAYLINE_BACKUP_PASSPHRASE to its passphrase, or give its private key with --identity.`,
    );
  }
}

function webStreamOf(bytes: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  // One chunk at a time, or the stream would read far ahead of a slow consumer.
  return Readable.toWeb(Readable.from(bytes, { highWaterMark: 1 })) as ReadableStream<Uint8Array>;
}
