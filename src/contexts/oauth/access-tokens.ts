import type { IncomingMessage } from 'node:http';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Authenticator } from '../../platform/access/authenticator.js';
import { type Audience, leadsToToolsOf } from '../../platform/access/endpoints.js';
import type { Caller } from '../../platform/index.js';
import { LinkedHostsService } from './linked-hosts.service.js';
import { OauthStore } from './oauth-store.js';
import { SERVICE_SCOPE, USER_SCOPE } from './resources.js';
import { StaticClientsService } from './static-clients.service.js';

/** Checks a host's token on every request: its audience, its scope, and that the link still stands. */
@Injectable()
export class AccessTokens implements OnModuleInit {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly store: OauthStore,
    private readonly hosts: LinkedHostsService,
    private readonly staticClients: StaticClientsService,
  ) {}

  onModuleInit(): void {
    this.authenticator.useBearer((token, request) => this.callerOf(token, request));
  }

  private async callerOf(token: string, request: IncomingMessage): Promise<Caller | undefined> {
    const claims = await this.store.find(['AccessToken', 'ClientCredentials'], token);
    if (!claims?.aud || !leadsToToolsOf(String(claims.aud) as Audience, request)) return undefined;

    const { accountId, clientId, scope = '' } = claims;
    if (!scope.split(' ').includes(accountId ? USER_SCOPE : SERVICE_SCOPE)) return undefined;
    return accountId ? this.hosts.callerOf(accountId) : this.staticClients.visitorOf(clientId);
  }
}
