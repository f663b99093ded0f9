import { Module } from '@nestjs/common';
import { ShopsModule } from '../shops/index.js';
import { ApiTokensService } from './api-tokens.service.js';
import { IdentityResolver } from './identity.resolver.js';
import { ShopSetupService } from './shop-setup.service.js';
import { StaffService } from './staff.service.js';

@Module({
  imports: [ShopsModule],
  providers: [ApiTokensService, StaffService, ShopSetupService, IdentityResolver],
  exports: [ApiTokensService, StaffService],
})
export class IdentityModule {}
