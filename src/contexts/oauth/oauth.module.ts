import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/index.js';
import { SignInModule } from '../sign-in/index.js';
import { AccessTokens } from './access-tokens.js';
import { AuthorizationServer } from './authorization-server.js';
import { ConsentController } from './consent.controller.js';
import { ConsentService } from './consent.service.js';
import { LegalPagesController } from './legal-pages.controller.js';
import { LegalPagesService } from './legal-pages.service.js';
import { LinkedHostsService } from './linked-hosts.service.js';
import { OauthController } from './oauth.controller.js';
import { OauthResolver } from './oauth.resolver.js';
import { OauthStore } from './oauth-store.js';
import { StaticClientsService } from './static-clients.service.js';

@Module({
  imports: [IdentityModule, SignInModule],
  controllers: [ConsentController, LegalPagesController, OauthController],
  providers: [
    AccessTokens,
    AuthorizationServer,
    ConsentService,
    LegalPagesService,
    LinkedHostsService,
    OauthResolver,
    OauthStore,
    StaticClientsService,
  ],
})
export class OauthModule {}
