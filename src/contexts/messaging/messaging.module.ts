import { Module } from '@nestjs/common';
import { AttentionResolver } from './attention.resolver.js';
import { AttentionService } from './attention.service.js';
import { EmailChannel } from './email.channel.js';
import { IntegrationsResolver } from './integrations.resolver.js';
import { IntegrationsService } from './integrations.service.js';
import { MessagingResolver } from './messaging.resolver.js';
import { OutboxService } from './outbox.service.js';

@Module({
  providers: [
    AttentionResolver,
    AttentionService,
    OutboxService,
    IntegrationsService,
    EmailChannel,
    MessagingResolver,
    IntegrationsResolver,
  ],
  exports: [OutboxService, IntegrationsService],
})
export class MessagingModule {}
