import { Injectable, type OnModuleInit } from '@nestjs/common';
import { encrypts } from '../../platform/backup/encryption.js';
import { after, shopDate } from '../../platform/clock/shop-time.js';
import { Settings } from '../../platform/config/settings.js';
import { HealthChecks, type HealthFinding } from '../../platform/health/health-checks.js';
import { type Caller, Clock } from '../../platform/index.js';
import { BackupLog } from './backup-log.js';

// One missed night is made up for by itself.
const BACKUP_OVERDUE_DAYS = 2;
const COPY_OVERDUE_DAYS = 7;
const HOW_TO_COPY =
  'Set BAYLINE_BACKUP_COPY_COMMAND on the server, or copy one yourself and say so under Backups.';
const IN_DEMO: HealthFinding = { state: 'good', detail: 'The demo has nothing worth keeping.' };

@Injectable()
export class BackupChecks implements OnModuleInit {
  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly outcomes: BackupLog,
    private readonly checks: HealthChecks,
  ) {}

  onModuleInit(): void {
    const isDemo = this.settings.mode === 'demo';
    this.checks.register({
      name: 'backups',
      title: 'Backups',
      inspect: (caller) => (isDemo ? IN_DEMO : this.inspectBackups(caller)),
    });
    this.checks.register({
      name: 'backup-copy',
      title: 'A backup on another machine',
      inspect: (caller) => (isDemo ? IN_DEMO : this.inspectCopies(caller)),
    });
  }

  private inspectBackups({ shop }: Caller): HealthFinding {
    const { lastGood, problem } = this.outcomes.read();
    if (problem) return { state: 'urgent', detail: `The latest backup failed. ${problem}` };

    const seen = lastGood
      ? `The last good backup was made on ${shopDate(lastGood.createdAt, shop)}.`
      : 'No backup has been made yet.';
    const isOverdue = this.isOlder(lastGood?.createdAt ?? shop.createdAt, BACKUP_OVERDUE_DAYS);
    if (this.settings.nightlyCopies === 0 && (isOverdue || !lastGood))
      return { state: 'attention', detail: `${seen} Nightly backups are off in this process.` };
    if (isOverdue) return { state: 'urgent', detail: `${seen} Make one under Backups.` };
    if (!lastGood) return { state: 'attention', detail: `${seen} The first comes by itself.` };
    if (encrypts(this.settings.backupKeys)) return { state: 'good', detail: seen };
    return {
      state: 'attention',
      detail: `${seen} Backups aren't encrypted, so whoever gets one can read your customers' details. Set BAYLINE_BACKUP_PASSPHRASE on the server.`,
    };
  }

  private inspectCopies({ shop }: Caller): HealthFinding {
    const { copiedUpTo, copyProblem } = this.outcomes.read();
    const seen = copiedUpTo
      ? `The newest backup to leave this machine was made on ${shopDate(copiedUpTo, shop)}.`
      : 'No backup is known to have left this machine, so a broken disk would lose everything.';
    if (copyProblem) return { state: 'urgent', detail: `${seen} ${copyProblem}` };

    const isOverdue = this.isOlder(copiedUpTo ?? shop.createdAt, COPY_OVERDUE_DAYS);
    if (copiedUpTo && !isOverdue) return { state: 'good', detail: seen };
    // With nightly backups off, another process or the database's own tools make them.
    const isUrgent = isOverdue && this.settings.nightlyCopies > 0;
    return { state: isUrgent ? 'urgent' : 'attention', detail: `${seen} ${HOW_TO_COPY}` };
  }

  private isOlder(instant: Date, days: number): boolean {
    return after(instant, { days }) < this.clock.now();
  }
}
