import { Module } from '@nestjs/common';
import { EmailChannel } from './email.channel.js';
import { IntegrationsResolver } from './integrations.resolver.js';
import { IntegrationsService } from './integrations.service.js';
import { MessagingResolver } from './messaging.resolver.js';
import { OutboxService } from './outbox.service.js';

@Module({
  providers: [
    OutboxService,
    IntegrationsService,
    EmailChannel,
    MessagingResolver,
    IntegrationsResolver,
  ],
  exports: [OutboxService, IntegrationsService],
})
export class MessagingModule {}
