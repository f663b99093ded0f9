export { MaintenanceModule } from './maintenance.module.js';
export { MaintenanceService, type MaintenanceTask } from './maintenance.service.js';
