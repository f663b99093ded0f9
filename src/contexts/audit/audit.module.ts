import { Module } from '@nestjs/common';
import { AuditResolver } from './audit.resolver.js';
import { LedgerService } from './ledger.service.js';

@Module({ providers: [LedgerService, AuditResolver], exports: [LedgerService] })
export class AuditModule {}
