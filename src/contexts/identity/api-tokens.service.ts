import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Strategy as BearerStrategy, type VerifyFunctionWithRequest } from 'passport-http-bearer';
import type { ApiToken } from '../../generated/prisma/client.js';
import { Authenticator } from '../../platform/access/authenticator.js';
import { Settings } from '../../platform/config/settings.js';
import { type Caller, Clock, Database, type Tx } from '../../platform/index.js';
import { newToken, sha256 } from '../../platform/secrets/digests.js';
import { customerCaller, staffCaller, WITH_ACCESS } from './callers.js';

export type TokenHolder = { staffId: string } | { customerId: string };

// Reads stay reads: a token's last use is written at most this often.
const LAST_USE_PRECISION_MS = 15 * 60_000;

@Injectable()
export class ApiTokensService implements OnModuleInit {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    const verify: VerifyFunctionWithRequest = (request, token, done) => {
      // The strategy also reads the query string, where a token would end up in proxies' logs.
      if (!request.headers.authorization) return done(null, false);
      this.callerOf(token).then((caller) => done(null, caller ?? false), done);
    };
    this.authenticator.use('api-token', new BearerStrategy({ passReqToCallback: true }, verify));
  }

  /** Only the hash is stored, so the token can't be shown again. */
  async issue(
    tx: Tx,
    holder: TokenHolder,
    name: string,
    token: string = newToken('bayline'),
  ): Promise<string> {
    const { id } = await tx.db.apiToken.create({
      data: { ...holder, name, tokenHash: sha256(token), createdAt: tx.now },
    });
    tx.record({
      action: 'token.issued',
      summary: `Issued the API token ${name}`,
      details: { id, ...holder },
    });
    return token;
  }

  async callerOf(token: string): Promise<Caller | undefined> {
    const stored = await this.database.unscoped.apiToken.findUnique({
      where: { tokenHash: sha256(token) },
      include: { shop: true, customer: true, staff: { include: WITH_ACCESS } },
    });
    // Demo credentials are public, so they work only under the demo command.
    if (!stored || stored.shop.isDemo !== (this.settings.mode === 'demo')) return undefined;

    const now = this.clock.now();
    await this.noteUse(stored, now);
    const caller = stored.staff
      ? staffCaller(stored.staff, now)
      : stored.customer && customerCaller(stored.customer, stored.shop);
    return caller ? { ...caller, credentialId: stored.id } : undefined;
  }

  private async noteUse({ id, lastUsedAt }: ApiToken, now: Date): Promise<void> {
    if (lastUsedAt && now.getTime() - lastUsedAt.getTime() < LAST_USE_PRECISION_MS) return;
    await this.database.unscoped.apiToken.updateMany({ where: { id }, data: { lastUsedAt: now } });
  }
}
