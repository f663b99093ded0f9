export { CustomerPortalModule } from './customer-portal.module.js';
