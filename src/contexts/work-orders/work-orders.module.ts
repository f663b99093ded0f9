import { Module } from '@nestjs/common';
import { AssetsModule } from '../assets/index.js';
import { AuditModule } from '../audit/index.js';
import { IdentityModule } from '../identity/index.js';
import { MessagingModule } from '../messaging/index.js';
import { ShopsModule } from '../shops/index.js';
import { ActiveJobResource } from './active-job.resource.js';
import { ChangesResolver } from './changes.resolver.js';
import { ChangesService } from './changes.service.js';
import { JobWords } from './job-words.js';
import { MessageJobsResolver } from './message-jobs.resolver.js';
import { OwnerTools } from './owner.tools.js';
import { WorkOrderFinder } from './work-order-finder.js';
import { WorkOrdersResolver } from './work-orders.resolver.js';
import { WorkOrdersService } from './work-orders.service.js';
import { WorkOrdersTools } from './work-orders.tools.js';

@Module({
  imports: [AssetsModule, AuditModule, IdentityModule, MessagingModule, ShopsModule],
  controllers: [ActiveJobResource, OwnerTools, WorkOrdersTools],
  providers: [
    JobWords,
    ChangesResolver,
    ChangesService,
    MessageJobsResolver,
    WorkOrderFinder,
    WorkOrdersResolver,
    WorkOrdersService,
  ],
  exports: [WorkOrderFinder, WorkOrdersService],
})
export class WorkOrdersModule {}
