import { Module } from '@nestjs/common';
import { AuditResolver } from './audit.resolver.js';
import { ChangeFeed } from './change-feed.js';
import { LedgerExportController } from './ledger-export.controller.js';
import { LedgerExportService } from './ledger-export.service.js';
import { LedgerService } from './ledger.service.js';

@Module({
  controllers: [LedgerExportController],
  providers: [ChangeFeed, LedgerExportService, LedgerService, AuditResolver],
  exports: [ChangeFeed, LedgerService],
})
export class AuditModule {}
