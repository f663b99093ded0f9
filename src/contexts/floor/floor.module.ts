import { Module } from '@nestjs/common';
import { ApprovalsModule } from '../approvals/index.js';
import { EstimatesModule } from '../estimates/index.js';
import { PartsModule } from '../parts/index.js';
import { WorkOrdersModule } from '../work-orders/index.js';
import { CompletionService } from './completion.service.js';
import { FloorResolver } from './floor.resolver.js';
import { FloorTools } from './floor.tools.js';
import { JobClockService } from './job-clock.service.js';

@Module({
  imports: [ApprovalsModule, EstimatesModule, PartsModule, WorkOrdersModule],
  controllers: [FloorTools],
  providers: [CompletionService, FloorResolver, JobClockService],
  exports: [CompletionService, JobClockService],
})
export class FloorModule {}
