import { Injectable } from '@nestjs/common';
import type { DurationLike } from 'luxon';
import type { LinkPurpose, SignInLink } from '../../generated/prisma/client.js';
import { systemCaller } from '../../platform/access/caller.js';
import { after } from '../../platform/clock/shop-time.js';
import { Settings } from '../../platform/config/settings.js';
import { Clock, Database, DomainError, type Tx } from '../../platform/index.js';
import { newToken, sha256 } from '../../platform/secrets/digests.js';
import { CallersService } from '../identity/index.js';

const KINDS: Record<LinkPurpose, { page: string; life: DurationLike }> = {
  invitation: { page: 'invitation', life: { days: 7 } },
  reset: { page: 'reset', life: { hours: 1 } },
  customer_sign_in: { page: 'customer-link', life: { minutes: 15 } },
};

export function deadLink(): DomainError {
  return new DomainError(
    'NOT_FOUND',
    'That link has expired or was already used. Ask for a new one.',
  );
}

/** Links that work once. The token is in the fragment, which reaches no server's log. */
@Injectable()
export class LinksService {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly callers: CallersService,
    private readonly clock: Clock,
  ) {}

  async issue(tx: Tx, purpose: LinkPurpose, subject: string, next?: string): Promise<string> {
    const token = newToken('link');
    const { page, life } = KINDS[purpose];
    await tx.db.signInLink.create({
      data: { tokenHash: sha256(token), purpose, subject, expiresAt: after(tx.now, life) },
    });
    const fragment = new URLSearchParams(next ? { token, next } : { token });
    return `${this.settings.publicUrl}/account/${page}#${fragment.toString()}`;
  }

  /** Runs `work` in the link's shop, and leaves the link as it is. */
  async read<Result>(
    token: string,
    purposes: LinkPurpose[],
    work: (tx: Tx, link: SignInLink) => Promise<Result>,
  ): Promise<Result> {
    const link = await this.database.unscoped.signInLink.findFirst({
      where: {
        tokenHash: sha256(token),
        purpose: { in: purposes },
        expiresAt: { gt: this.clock.now() },
      },
    });
    const shop = link && (await this.callers.servedShop(link.shopId));
    if (!link || !shop) throw deadLink();
    return this.database.transact(systemCaller(shop), (tx) => work(tx, link));
  }

  /** Spends the link, and all others for the same person, in the transaction that acts on it. */
  redeem<Result>(
    token: string,
    purposes: LinkPurpose[],
    work: (tx: Tx, link: SignInLink) => Promise<Result>,
  ): Promise<Result> {
    return this.read(token, purposes, async (tx, link) => {
      const { count } = await tx.db.signInLink.deleteMany({ where: { tokenHash: link.tokenHash } });
      if (count === 0) throw deadLink();
      await tx.db.signInLink.deleteMany({ where: { subject: link.subject } });
      return work(tx, link);
    });
  }
}
