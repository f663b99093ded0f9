import { Module } from '@nestjs/common';
import { ApprovalsModule } from '../approvals/index.js';
import { EstimatesModule } from '../estimates/index.js';
import { MessagingModule } from '../messaging/index.js';
import { SchedulingModule } from '../scheduling/index.js';
import { WorkOrdersModule } from '../work-orders/index.js';
import { ApprovalLinkController } from './approval-link.controller.js';
import { MyRepairsService } from './my-repairs.service.js';
import { MyRepairsTools } from './my-repairs.tools.js';
import { OnlineDecisionsService } from './online-decisions.service.js';
import { PortalPagesService } from './portal-pages.service.js';
import { PortalController } from './portal.controller.js';

@Module({
  imports: [ApprovalsModule, EstimatesModule, MessagingModule, SchedulingModule, WorkOrdersModule],
  controllers: [ApprovalLinkController, MyRepairsTools, PortalController],
  providers: [MyRepairsService, OnlineDecisionsService, PortalPagesService],
})
export class CustomerPortalModule {}
