import { Module } from '@nestjs/common';
import { MaintenanceRulesService } from './maintenance-rules.service.js';
import { AssetMaintenanceResolver } from './maintenance.resolver.js';
import { MaintenanceService } from './maintenance.service.js';

@Module({
  providers: [AssetMaintenanceResolver, MaintenanceRulesService, MaintenanceService],
  exports: [MaintenanceService],
})
export class MaintenanceModule {}
