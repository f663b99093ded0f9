export { type CheckResult, type Integration, IntegrationsService } from './integrations.service.js';
export { MessageType } from './messaging.graphql.js';
export { MessagingModule } from './messaging.module.js';
export { DeliveryOutput, sayDelivery } from './messaging.speech.js';
export { OutboxService } from './outbox.service.js';
