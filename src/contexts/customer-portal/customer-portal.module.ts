import { Module } from '@nestjs/common';
import { ApprovalsModule } from '../approvals/index.js';
import { EstimatesModule } from '../estimates/index.js';
import { SchedulingModule } from '../scheduling/index.js';
import { MyRepairsService } from './my-repairs.service.js';
import { MyRepairsTools } from './my-repairs.tools.js';

@Module({
  imports: [ApprovalsModule, EstimatesModule, SchedulingModule],
  controllers: [MyRepairsTools],
  providers: [MyRepairsService],
})
export class CustomerPortalModule {}
