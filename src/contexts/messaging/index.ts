export { IntegrationsService, type CheckResult, type Integration } from './integrations.service.js';
export { MessageType } from './messaging.graphql.js';
export { MessagingModule } from './messaging.module.js';
export { DeliveryOutput, sayDelivery } from './messaging.speech.js';
export { OutboxService, type Route } from './outbox.service.js';
export { ErasedPhones } from './texts/erased-phones.js';
export { IncomingTextsService, type ReceivedText } from './texts/incoming-texts.service.js';
