import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/index.js';
import { WorkOrdersModule } from '../work-orders/index.js';
import { AppointmentsService } from './appointments.service.js';
import { AvailabilityService } from './availability.service.js';
import { BaysService } from './bays.service.js';
import { SchedulingResolver } from './scheduling.resolver.js';
import { SchedulingTools } from './scheduling.tools.js';

@Module({
  imports: [IdentityModule, WorkOrdersModule],
  controllers: [SchedulingTools],
  providers: [AppointmentsService, AvailabilityService, BaysService, SchedulingResolver],
  exports: [AppointmentsService, BaysService],
})
export class SchedulingModule {}
