import { Module } from '@nestjs/common';
import { ApprovalsModule } from '../approvals/index.js';
import { EstimatesModule } from '../estimates/index.js';
import { PartsModule } from '../parts/index.js';
import { SchedulingModule } from '../scheduling/index.js';
import { ShopsModule } from '../shops/index.js';
import { SuppliersModule } from '../suppliers/index.js';
import { WorkOrdersModule } from '../work-orders/index.js';
import { OrderItemsService } from './order-items.service.js';
import { OrdersService } from './orders.service.js';
import { PurchasingResolver } from './purchasing.resolver.js';
import { PurchasingTools } from './purchasing.tools.js';
import { SubmissionService } from './submission.service.js';

@Module({
  imports: [
    ApprovalsModule,
    EstimatesModule,
    PartsModule,
    SchedulingModule,
    ShopsModule,
    SuppliersModule,
    WorkOrdersModule,
  ],
  controllers: [PurchasingTools],
  providers: [OrderItemsService, OrdersService, PurchasingResolver, SubmissionService],
  exports: [OrderItemsService, OrdersService, SubmissionService],
})
export class PurchasingModule {}
