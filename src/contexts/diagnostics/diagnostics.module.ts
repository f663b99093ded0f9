import { Module } from '@nestjs/common';
import { WorkOrdersModule } from '../work-orders/index.js';
import { DiagnosticsResolver } from './diagnostics.resolver.js';
import { DiagnosticsService } from './diagnostics.service.js';
import { DiagnosticsTools } from './diagnostics.tools.js';

@Module({
  imports: [WorkOrdersModule],
  controllers: [DiagnosticsTools],
  providers: [DiagnosticsResolver, DiagnosticsService],
  exports: [DiagnosticsService],
})
export class DiagnosticsModule {}
