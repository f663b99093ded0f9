import { Module } from '@nestjs/common';
import { AfterRestoreService } from './after-restore.service.js';
import { BackupsResolver } from './backups.resolver.js';
import { BackupsService } from './backups.service.js';

@Module({ providers: [AfterRestoreService, BackupsResolver, BackupsService] })
export class BackupsModule {}
