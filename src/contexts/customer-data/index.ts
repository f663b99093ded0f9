export { CustomerDataModule } from './customer-data.module.js';
