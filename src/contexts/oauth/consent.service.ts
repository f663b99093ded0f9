import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { randomUUID } from 'node:crypto';
import type { InteractionResults } from 'oidc-provider';
import type { Audience } from '../../platform/access/endpoints.js';
import { Settings } from '../../platform/config/settings.js';
import { Database, DomainError, found } from '../../platform/index.js';
import { BrowserSessions, requirePassword } from '../sign-in/index.js';
import { AuthorizationServer } from './authorization-server.js';
import { LinkedHostsService } from './linked-hosts.service.js';
import { OauthStore } from './oauth-store.js';
import { audienceOf, USER_SCOPE } from './resources.js';
import { StaticClientsService } from './static-clients.service.js';

export interface ConsentRequest {
  clientId: string;
  /** A self-registered host chose this name itself, so the screen also shows `returnsTo`. A metadata document's site follows the name. */
  host: string;
  returnsTo: string;
  audience: Audience;
  resource: string;
  scope: string;
  /** Set when a shop's administrator created the client, which then links only to that shop. */
  shopId?: string;
}

interface AuthorizationParameters {
  client_id: string;
  redirect_uri: string;
  resource: string;
  scope: string;
}

@Injectable()
export class ConsentService {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly browsers: BrowserSessions,
    private readonly server: AuthorizationServer,
    private readonly store: OauthStore,
    private readonly hosts: LinkedHostsService,
    private readonly staticClients: StaticClientsService,
  ) {}

  async describe(request: Request, response: Response): Promise<ConsentRequest> {
    const provider = await this.server.provider();
    const { params } = await provider
      .interactionDetails(request, response)
      .catch((error: Error) => {
        if (error.name !== 'SessionNotFound') throw error;
        throw new DomainError(
          'NOT_FOUND',
          'This request has expired, or began in another browser. Start linking again from the app.',
        );
      });
    const {
      client_id: clientId,
      redirect_uri,
      resource,
      scope,
    } = params as unknown as AuthorizationParameters;
    const client = found(await provider.Client.find(clientId), 'app');
    const { protocol, host } = new URL(redirect_uri);
    const returnsTo = protocol.startsWith('http') ? host : `${protocol}//${host}`;
    const name = client.clientName ?? returnsTo;
    const publisher = URL.parse(clientId)?.host;
    return {
      clientId,
      host: publisher ? `${name} (${publisher})` : name,
      returnsTo,
      audience: found(audienceOf(resource, this.settings.publicUrl), 'endpoint'),
      resource,
      scope,
      shopId: (await this.staticClients.find(clientId))?.shopId,
    };
  }

  /** Returns where the browser goes next. */
  async allow(request: Request, response: Response): Promise<string> {
    const { clientId, host, audience, resource, scope, shopId } = await this.describe(
      request,
      response,
    );
    const signedIn = await this.browsers.find(request, audience);
    if (!signedIn) throw new DomainError('UNAUTHENTICATED', 'Sign in first.');
    this.browsers.requireOwnPage(request, signedIn);
    requirePassword(signedIn);
    const { caller, staffId, loginId } = signedIn;
    if (shopId && shopId !== caller.shop.id) {
      throw new DomainError(
        'PERMISSION_DENIED',
        `${host} belongs to another shop. Sign in there instead.`,
      );
    }

    const { Grant } = await this.server.provider();
    const id = randomUUID();
    const grant = new Grant({ accountId: id, clientId });
    grant.jti = randomUUID();
    grant.addOIDCScope(scope);
    grant.addResourceScope(resource, USER_SCOPE);
    // The link comes first, since the sweep removes a grant that has none.
    await this.database.transact(caller, (tx) =>
      this.hosts.link(tx, { id, grantId: grant.jti, clientId, name: host, staffId, loginId }),
    );
    const grantId = await grant.save();
    await this.store.keepClient(clientId);
    return this.finish(request, response, { login: { accountId: id }, consent: { grantId } });
  }

  async deny(request: Request, response: Response): Promise<string> {
    await this.describe(request, response);
    return this.finish(request, response, {
      error: 'access_denied',
      error_description: 'The person declined.',
    });
  }

  private async finish(
    request: Request,
    response: Response,
    result: InteractionResults,
  ): Promise<string> {
    return (await this.server.provider()).interactionResult(request, response, result);
  }
}
