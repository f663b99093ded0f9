export { LedgerEntryType } from './audit.graphql.js';
export { AuditModule } from './audit.module.js';
export { ANYTHING, ChangeFeed, type Change } from './change-feed.js';
export { LedgerService, headOf, type LedgerLine } from './ledger.service.js';
