import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { CustomerLogin } from '../../generated/prisma/client.js';
import { after } from '../../platform/clock/shop-time.js';
import { Settings } from '../../platform/config/settings.js';
import { type Caller, Database, DomainError, found, type Tx } from '../../platform/index.js';
import { sha256 } from '../../platform/secrets/digests.js';
import { CustomersService } from '../customers/index.js';
import { Attempts } from './attempts.js';

export interface IssuedPairingCode {
  code: string;
  url: string;
  expiresAt: Date;
}

// No vowels, so that no code spells a word, and nothing that is easily misread. Ten give 47 bits.
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
const GROUP_LENGTH = 5;
const LIFE = { minutes: 15 };

function randomGroup(): string {
  return Array.from({ length: GROUP_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

function hashOf(tx: Tx, code: string): string {
  return sha256(`${tx.shop.id} ${code.toUpperCase().replace(/[\s-]/g, '')}`);
}

/** The only way from a login to a customer's records: the shop hands the person a code. */
@Injectable()
export class PairingService {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly customers: CustomersService,
    private readonly attempts: Attempts,
  ) {}

  /** Replaces any earlier code for that customer. */
  async issue(tx: Tx, customerId: string): Promise<IssuedPairingCode> {
    const { name } = await this.customers.hold(tx, customerId);
    const code = `${randomGroup()}-${randomGroup()}`;
    const stored = { codeHash: hashOf(tx, code), expiresAt: after(tx.now, LIFE) };
    await tx.db.pairingCode.upsert({
      where: { customerId },
      create: { customerId, ...stored },
      update: stored,
    });
    tx.record({
      action: 'pairing.offered',
      summary: `Issued a pairing code for ${name}`,
      details: { customerId },
    });
    return {
      code,
      url: `${this.settings.publicUrl}/account/pair?shop=${tx.shop.id}`,
      expiresAt: stored.expiresAt,
    };
  }

  /** A right code doesn't forget the wrong ones: one's own code must not buy guesses at others'. */
  async redeem(caller: Caller, loginId: string, code: string): Promise<void> {
    await this.attempts.count(`pairing ${loginId}`);
    await this.database.transact(caller, async (tx) => {
      const where = { codeHash: hashOf(tx, code), expiresAt: { gt: tx.now } };
      const offer = await tx.db.pairingCode.findFirst({ where });
      const { count } = await tx.db.pairingCode.deleteMany({ where });
      if (!offer || count === 0) {
        throw new DomainError(
          'NOT_FOUND',
          'That code is wrong, used or expired. Check it, or ask the shop for a new one.',
        );
      }
      const { customerId } = offer;
      const { label } = await tx.db.customerLogin.update({
        where: { id: loginId },
        data: { customerId, pairedAt: tx.now },
      });
      tx.record({
        action: 'pairing.made',
        summary: `Linked ${label} to a customer`,
        details: { customerId, loginId },
      });
    });
    await this.attempts.excuse(`pairing ${loginId}`);
  }

  async loginsOf(tx: Tx, customerId: string): Promise<CustomerLogin[]> {
    await this.customers.get(tx, customerId);
    return tx.db.customerLogin.findMany({ where: { customerId }, orderBy: { id: 'asc' } });
  }

  async unlink(tx: Tx, id: string): Promise<CustomerLogin> {
    const { customerId, label } = found(
      await tx.db.customerLogin.findUnique({ where: { id } }),
      'login',
    );
    if (customerId) {
      tx.record({
        action: 'pairing.undone',
        summary: `Unlinked ${label} from a customer`,
        details: { customerId, loginId: id },
      });
    }
    return tx.db.customerLogin.update({
      where: { id },
      data: { customerId: null, pairedAt: null },
    });
  }
}
