import { Module } from '@nestjs/common';
import { ConfirmationsModule } from '../confirmations/index.js';
import { EstimatesModule } from '../estimates/index.js';
import { MessagingModule } from '../messaging/index.js';
import { WorkOrdersModule } from '../work-orders/index.js';
import { ApprovalsResolver } from './approvals.resolver.js';
import { ApprovalsService } from './approvals.service.js';
import { ApprovalsTools } from './approvals.tools.js';
import { DecisionsService } from './decisions.service.js';

@Module({
  imports: [ConfirmationsModule, EstimatesModule, MessagingModule, WorkOrdersModule],
  controllers: [ApprovalsTools],
  providers: [ApprovalsResolver, ApprovalsService, DecisionsService],
  exports: [ApprovalsService],
})
export class ApprovalsModule {}
