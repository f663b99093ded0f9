import { Module } from '@nestjs/common';
import { DeliveriesService } from './deliveries.service.js';
import { DestinationsService } from './destinations.service.js';
import { NotificationsResolver } from './notifications.resolver.js';
import { SubscriptionsService } from './subscriptions.service.js';

@Module({
  providers: [DeliveriesService, DestinationsService, NotificationsResolver, SubscriptionsService],
  exports: [DeliveriesService, DestinationsService],
})
export class NotificationsModule {}
