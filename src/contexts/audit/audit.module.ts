import { Module } from '@nestjs/common';
import { AuditResolver } from './audit.resolver.js';
import { ChangeFeed } from './change-feed.js';
import { LedgerService } from './ledger.service.js';

@Module({
  providers: [ChangeFeed, LedgerService, AuditResolver],
  exports: [ChangeFeed, LedgerService],
})
export class AuditModule {}
