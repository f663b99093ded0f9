import { Injectable, type OnModuleInit } from '@nestjs/common';
import DataLoader from 'dataloader';
import type { ApiToken } from '../../generated/prisma/client.js';
import { Prisma } from '../../generated/prisma/client.js';
import { Authenticator } from '../../platform/access/authenticator.js';
import { isLastUseStale } from '../../platform/access/last-use.js';
import { Settings } from '../../platform/config/settings.js';
import { type Caller, Clock, Database, found, type Tx } from '../../platform/index.js';
import { newToken, sha256 } from '../../platform/secrets/digests.js';
import { customerCaller, isServed, staffCaller, visitorCaller, WITH_ACCESS } from './callers.js';

/** With neither, the token is a visitor's. */
export interface TokenHolder {
  staffId?: string;
  customerId?: string;
}

const WITH_HOLDER = { shop: true, customer: true, staff: { include: WITH_ACCESS } } as const;

type StoredToken = Prisma.ApiTokenGetPayload<{ include: typeof WITH_HOLDER }>;

export type TokenLimits = Partial<Pick<ApiToken, 'expiresAt' | 'readOnly' | 'toolsets'>>;

@Injectable()
export class ApiTokensService implements OnModuleInit {
  // Requests that arrive together share one query. Nothing is cached, so each reads after it arrived.
  private readonly lookUp = new DataLoader((hashes: readonly string[]) => this.findAll(hashes), {
    cache: false,
    batchScheduleFn: (run): void => void setImmediate(run),
  });

  constructor(
    private readonly authenticator: Authenticator,
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.authenticator.useBearer((token) => this.callerOf(token));
  }

  /** Only the hash is stored, so the token can't be shown again. */
  async issue(
    tx: Tx,
    terms: TokenHolder & TokenLimits,
    name: string,
    token: string = newToken('bayline'),
  ): Promise<string> {
    const { id } = await tx.db.apiToken.create({
      data: { ...terms, name, tokenHash: sha256(token), createdAt: tx.now },
    });
    tx.record({
      action: 'token.issued',
      summary: `Issued the API token ${name}`,
      details: { id, ...terms },
    });
    return token;
  }

  list(tx: Tx): Promise<ApiToken[]> {
    return tx.db.apiToken.findMany({ orderBy: { id: 'desc' } });
  }

  async revoke(tx: Tx, id: string): Promise<ApiToken> {
    const token = found(await tx.db.apiToken.findUnique({ where: { id } }), 'token');
    await tx.db.apiToken.delete({ where: { id } });
    tx.record({
      action: 'token.revoked',
      summary: `Revoked the API token ${token.name}`,
      details: { id },
    });
    return token;
  }

  async callerOf(token: string): Promise<Caller | undefined> {
    const stored = await this.lookUp.load(sha256(token));
    const now = this.clock.now();
    if (!stored || !isServed(stored.shop, this.settings)) return undefined;
    if (stored.expiresAt && stored.expiresAt <= now) return undefined;

    const { id, readOnly, toolsets } = stored;
    if (isLastUseStale(stored.lastUsedAt, now)) {
      await this.database.unscoped.apiToken.updateMany({
        where: { id },
        data: { lastUsedAt: now },
      });
    }
    const outsider = stored.customer
      ? customerCaller(stored.customer, stored.shop)
      : visitorCaller(id, 'A visitor', stored.shop);
    const caller = stored.staff ? staffCaller(stored.staff, now) : outsider;
    const narrowing = readOnly || toolsets.length > 0 ? { readOnly, toolsets } : undefined;
    return caller
      ? { ...caller, credentialId: id, credentialEndsAt: stored.expiresAt, narrowing }
      : undefined;
  }

  private async findAll(hashes: readonly string[]): Promise<(StoredToken | undefined)[]> {
    const tokens = await this.database.unscoped.apiToken.findMany({
      where: { tokenHash: { in: [...new Set(hashes)] } },
      include: WITH_HOLDER,
    });
    return hashes.map((hash) => tokens.find(({ tokenHash }) => tokenHash === hash));
  }
}
