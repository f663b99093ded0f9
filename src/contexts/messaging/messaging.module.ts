import { Module } from '@nestjs/common';
import { MessagingResolver } from './messaging.resolver.js';
import { OutboxService } from './outbox.service.js';

@Module({ providers: [OutboxService, MessagingResolver], exports: [OutboxService] })
export class MessagingModule {}
