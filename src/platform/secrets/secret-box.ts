import { Injectable } from '@nestjs/common';
import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { Settings } from '../config/settings.js';
import { DomainError } from '../errors/domain-error.js';
import { createKey, readKey } from './key-file.js';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts the secrets that the server must read back. The key never enters the database. */
@Injectable()
export class SecretBox {
  private readonly key: Buffer;
  private readonly digestKey: Buffer;

  constructor(settings: Settings) {
    const secret = readKey(settings) ?? createKey(settings);
    this.key = Buffer.from(hkdfSync('sha256', secret, '', 'bayline secret box', KEY_BYTES));
    this.digestKey = Buffer.from(hkdfSync('sha256', secret, '', 'bayline digests', KEY_BYTES));
  }

  /** For what is too easily guessed for a plain hash, such as a phone number. */
  digest(text: string): string {
    return createHmac('sha256', this.digestKey).update(text).digest('hex');
  }

  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, nonce);
    const encrypted = Buffer.concat([cipher.update(text), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64');
  }

  open(sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64');
    const decipher = createDecipheriv(CIPHER, this.key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    try {
      const encrypted = bytes.subarray(NONCE_BYTES + TAG_BYTES);
      return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString();
    } catch {
      throw new DomainError(
        'INVALID_STATE',
        "A stored secret can't be read with this server's key. Restore the key it was saved with, or enter the secret again.",
      );
    }
  }

  canOpen(sealed: string): boolean {
    try {
      this.open(sealed);
      return true;
    } catch {
      return false;
    }
  }

  /** For JSON that we sealed and a stranger sent back: anything else is simply not ours. */
  openClaims<Claims>(sealed: string): Claims | undefined {
    try {
      return JSON.parse(this.open(sealed)) as Claims;
    } catch {
      return undefined;
    }
  }
}
