import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { AuditModule } from './contexts/audit/index.js';
import { ConfirmationsModule } from './contexts/confirmations/index.js';
import { CustomersModule } from './contexts/customers/index.js';
import { IdentityModule } from './contexts/identity/index.js';
import { MessagingModule } from './contexts/messaging/index.js';
import { OauthModule } from './contexts/oauth/index.js';
import { ShopsModule } from './contexts/shops/index.js';
import { SignInModule } from './contexts/sign-in/index.js';
import type { Settings } from './platform/config/settings.js';
import type { Connection } from './platform/database/connection.js';
import { PlatformModule } from './platform/platform.module.js';

const CONTEXTS = [
  ShopsModule,
  AuditModule,
  ConfirmationsModule,
  CustomersModule,
  MessagingModule,
  IdentityModule,
  SignInModule,
  OauthModule,
];

@Module({})
export class AppModule {
  static forRoot(settings: Settings, connection: Connection, extraModules: Type[]): DynamicModule {
    return {
      module: AppModule,
      imports: [PlatformModule.forRoot(settings, connection), ...CONTEXTS, ...extraModules],
    };
  }
}
