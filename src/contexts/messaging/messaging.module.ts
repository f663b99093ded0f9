import { Module } from '@nestjs/common';
import { AttentionResolver } from './attention.resolver.js';
import { AttentionService } from './attention.service.js';
import { ChannelChecks } from './channel-checks.js';
import { EmailChannel } from './email.channel.js';
import { IntegrationsResolver } from './integrations.resolver.js';
import { IntegrationsService } from './integrations.service.js';
import { MessageCustomersResolver } from './message-customers.resolver.js';
import { MessagingResolver } from './messaging.resolver.js';
import { OutboxService } from './outbox.service.js';
import { ErasedPhones } from './texts/erased-phones.js';
import { IncomingTextsService } from './texts/incoming-texts.service.js';
import { MissedTextsService } from './texts/missed-texts.service.js';
import { TextConsentsService } from './texts/text-consents.service.js';
import { TextOutcomesService } from './texts/text-outcomes.service.js';
import { TextChannel } from './texts/text.channel.js';
import { TextsResolver } from './texts/texts.resolver.js';
import { TwilioAccountsService } from './texts/twilio-accounts.service.js';
import { TwilioApi } from './texts/twilio-api.js';
import { TwilioController } from './texts/twilio.controller.js';

@Module({
  controllers: [TwilioController],
  providers: [
    ErasedPhones,
    AttentionResolver,
    AttentionService,
    OutboxService,
    IntegrationsService,
    EmailChannel,
    TextChannel,
    IncomingTextsService,
    MissedTextsService,
    TextConsentsService,
    TextOutcomesService,
    ChannelChecks,
    TwilioAccountsService,
    TwilioApi,
    TextsResolver,
    MessageCustomersResolver,
    MessagingResolver,
    IntegrationsResolver,
  ],
  exports: [OutboxService, IntegrationsService, IncomingTextsService, ErasedPhones],
})
export class MessagingModule {}
