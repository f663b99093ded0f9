import { Module } from '@nestjs/common';
import { ConfirmationsResolver } from './confirmations.resolver.js';
import { ConfirmationsService } from './confirmations.service.js';

@Module({
  providers: [ConfirmationsService, ConfirmationsResolver],
  exports: [ConfirmationsService],
})
export class ConfirmationsModule {}
