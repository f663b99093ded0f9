// What nearly every context needs. The rest is imported from its own file.
export { Allow } from './access/access-rule.js';
export { type Caller, requirePermission } from './access/caller.js';
export type { Permission } from './access/permissions.js';
export { CurrentCaller } from './access/request-of.js';
export { Clock } from './clock/clock.js';
export { Database } from './database/database.js';
export { mapPage, type Page, type PageRequest, paginate } from './database/paging.js';
export type { Tx } from './database/tx.js';
export { DomainError, found } from './errors/domain-error.js';
export { IdArg } from './graphql/input-fields.js';
export { type Loader, Loaders } from './graphql/loaders.js';
export { CustomerTools, StaffTools, Tool } from './mcp/tool.decorator.js';
