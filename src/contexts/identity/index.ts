export { ApiTokensService } from './api-tokens.service.js';
export { StaffMemberType } from './identity.graphql.js';
export { IdentityModule } from './identity.module.js';
export type { SetupResult } from './shop-setup.service.js';
export { StaffService } from './staff.service.js';
