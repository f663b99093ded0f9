export { LedgerEntryType } from './audit.graphql.js';
export { AuditModule } from './audit.module.js';
export { type LedgerLine, LedgerService } from './ledger.service.js';
