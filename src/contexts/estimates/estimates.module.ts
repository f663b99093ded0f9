import { Module } from '@nestjs/common';
import { PartsModule } from '../parts/index.js';
import { SuppliersModule } from '../suppliers/index.js';
import { WorkOrdersModule } from '../work-orders/index.js';
import { ComparisonService } from './comparison.service.js';
import { ComparisonTools } from './comparison.tools.js';
import { DifferencesResolver } from './differences.resolver.js';
import { EstimatesResolver } from './estimates.resolver.js';
import { EstimatesService } from './estimates.service.js';
import { EstimatesTools } from './estimates.tools.js';
import { OfferEstimatesService } from './offer-estimates.service.js';

@Module({
  imports: [PartsModule, SuppliersModule, WorkOrdersModule],
  controllers: [ComparisonTools, EstimatesTools],
  providers: [
    DifferencesResolver,
    ComparisonService,
    EstimatesResolver,
    EstimatesService,
    OfferEstimatesService,
  ],
  exports: [EstimatesService, OfferEstimatesService],
})
export class EstimatesModule {}
