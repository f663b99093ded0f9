import { Module } from '@nestjs/common';
import { ConfirmationsResolver } from './confirmations.resolver.js';
import { ConfirmationsService } from './confirmations.service.js';
import { SpendingRequestsResolver } from './spending-requests.resolver.js';
import { SpendingRequestsService } from './spending-requests.service.js';
import { SpendingRequestsTools } from './spending-requests.tools.js';

@Module({
  controllers: [SpendingRequestsTools],
  providers: [
    ConfirmationsService,
    ConfirmationsResolver,
    SpendingRequestsService,
    SpendingRequestsResolver,
  ],
  exports: [ConfirmationsService, SpendingRequestsService],
})
export class ConfirmationsModule {}
