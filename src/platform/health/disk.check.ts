import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { freeBytes, ROOM, sayBytes } from '../files/disk-space.js';
import { type HealthCheck, HealthChecks, type HealthFinding } from './health-checks.js';

@Injectable()
export class DiskCheck implements HealthCheck, OnModuleInit {
  readonly name = 'disk';
  readonly title = 'Disk space';

  constructor(
    private readonly settings: Settings,
    private readonly checks: HealthChecks,
  ) {}

  onModuleInit(): void {
    this.checks.register(this);
  }

  inspect(): HealthFinding {
    const { dataFolder, backupFolder, databaseUrl } = this.settings;
    const folder = freeBytes(backupFolder) < freeBytes(dataFolder) ? backupFolder : dataFolder;
    const free = freeBytes(folder);
    const seen = `${sayBytes(free)} is free on the disk that holds ${folder}.`;
    if (free >= ROOM.attention) {
      const unseen = databaseUrl ? " Bayline can't see the PostgreSQL server's own disk." : '';
      return { state: 'good', detail: seen + unseen };
    }

    const cost =
      folder === dataFolder && !databaseUrl
        ? `Under ${sayBytes(ROOM.forBulk)}, imports, photos and backups are refused, and under ${sayBytes(ROOM.forChanges)} so is every change but signing in and ending access.`
        : 'Backups fail once it is full.';
    return {
      state: free < ROOM.urgent ? 'urgent' : 'attention',
      detail: `Only ${seen} ${cost} Free some space.`,
    };
  }
}
