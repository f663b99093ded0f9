export { LedgerEntryType } from './audit.graphql.js';
export { AuditModule } from './audit.module.js';
export { ANYTHING, type Change, ChangeFeed } from './change-feed.js';
export { type LedgerLine, LedgerService } from './ledger.service.js';
