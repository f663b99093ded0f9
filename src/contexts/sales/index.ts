export { FaqService } from './faq.service.js';
export { COLD_AFTER_DAYS, LeadsService, coldLeads } from './leads.service.js';
export { ProductInput } from './sales.graphql.js';
export { SalesModule } from './sales.module.js';
export { ShowroomService, type Spec } from './showroom.service.js';
export { TestRidesService } from './test-rides.service.js';
export { nameOfVariant } from './variant-name.js';
