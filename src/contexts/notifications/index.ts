export { DeliveriesService } from './deliveries.service.js';
export { DestinationsService } from './destinations.service.js';
export { NotificationsModule } from './notifications.module.js';
