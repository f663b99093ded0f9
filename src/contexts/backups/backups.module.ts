import { Module } from '@nestjs/common';
import { CustomerDataModule } from '../customer-data/index.js';
import { InvoicingModule } from '../invoicing/index.js';
import { ShopsModule } from '../shops/index.js';
import { AfterRestoreService } from './after-restore.service.js';
import { BackupChecks } from './backup-checks.js';
import { BackupCopiesService } from './backup-copies.service.js';
import { BackupLog } from './backup-log.js';
import { BackupsResolver } from './backups.resolver.js';
import { BackupsService } from './backups.service.js';

@Module({
  imports: [CustomerDataModule, InvoicingModule, ShopsModule],
  providers: [
    AfterRestoreService,
    BackupChecks,
    BackupCopiesService,
    BackupLog,
    BackupsResolver,
    BackupsService,
  ],
})
export class BackupsModule {}
