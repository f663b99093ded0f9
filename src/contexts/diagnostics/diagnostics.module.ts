import { Module } from '@nestjs/common';
import { WorkOrdersModule } from '../work-orders/index.js';
import { DiagnosticsResolver } from './diagnostics.resolver.js';
import { DiagnosticsService } from './diagnostics.service.js';
import { DiagnosticsTools } from './diagnostics.tools.js';
import { InspectionTemplatesService } from './inspection-templates.service.js';
import { InspectionsResolver } from './inspections.resolver.js';
import { InspectionsService } from './inspections.service.js';
import { InspectionsTools } from './inspections.tools.js';
import { PhotosController } from './photos.controller.js';
import { PhotosService } from './photos.service.js';

@Module({
  imports: [WorkOrdersModule],
  controllers: [DiagnosticsTools, InspectionsTools, PhotosController],
  providers: [
    DiagnosticsResolver,
    DiagnosticsService,
    InspectionsResolver,
    InspectionsService,
    InspectionTemplatesService,
    PhotosService,
  ],
  exports: [DiagnosticsService, InspectionsService, InspectionTemplatesService, PhotosService],
})
export class DiagnosticsModule {}
