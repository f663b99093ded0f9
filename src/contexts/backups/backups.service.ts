import { Injectable, type OnModuleInit } from '@nestjs/common';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { backupPath, writeBackup, type WrittenBackup } from '../../platform/backup/write-backup.js';
import { after, shopDate } from '../../platform/clock/shop-time.js';
import { LIMITS } from '../../platform/config/limits.js';
import { Settings } from '../../platform/config/settings.js';
import { Connection } from '../../platform/database/connection.js';
import { Clock, Database, DomainError } from '../../platform/index.js';
import { Sweeps } from '../../platform/jobs/sweeps.js';
import { OperatorCommands } from '../../platform/operator/operator-commands.js';
import { text } from '../../platform/validation/fields.js';
import { parseInput } from '../../platform/validation/parse-input.js';

const Outcomes = z.object({
  lastGood: z
    .object({ path: z.string(), createdAt: z.coerce.date(), bytes: z.number() })
    .optional(),
  lastNightlyAt: z.coerce.date().optional(),
  /** Why the latest attempt failed, if it did. */
  problem: z.string().optional(),
});
type Outcomes = z.output<typeof Outcomes>;

export interface BackupStatus extends Outcomes {
  nightlyCopies: number;
}

const NIGHTLY_HOUR = 2;
const COPIES_FROM_DASHBOARD = 3;

/** Outcomes lie in a file beside the database, so that a restore doesn't wind them back. */
@Injectable()
export class BackupsService implements OnModuleInit {
  private requested?: Promise<WrittenBackup>;

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly connection: Connection,
    private readonly database: Database,
    private readonly commands: OperatorCommands,
    private readonly sweeps: Sweeps,
  ) {}

  onModuleInit(): void {
    this.commands.register('backup', async (input) => {
      const { path } = parseInput(z.object({ path: text(LIMITS.freeText).optional() }), input);
      if ((await this.database.unscoped.shop.count()) === 0) {
        throw new DomainError(
          'INVALID_STATE',
          'There is no shop here to back up. Check BAYLINE_DATA_DIR and DATABASE_URL.',
        );
      }
      if (path && existsSync(path))
        throw new DomainError('VALIDATION_ERROR', `${path} already exists. Name a new file.`);
      return this.write(path ?? backupPath(this.settings, 'manual', this.clock.now()));
    });
    if (this.settings.nightlyCopies > 0)
      this.sweeps.every({ minutes: 10 }, 'nightly backup', () => this.writeNightly());
  }

  async status(): Promise<BackupStatus> {
    return { ...(await this.outcomes()), nightlyCopies: this.settings.nightlyCopies };
  }

  /** Requests that overlap share one run. */
  writeOnRequest(): Promise<WrittenBackup> {
    this.requested ??= this.writeAndPrune('dashboard', COPIES_FROM_DASHBOARD).finally(
      () => (this.requested = undefined),
    );
    return this.requested;
  }

  /** A machine that was off at night catches up soon after it starts. */
  private async writeNightly(): Promise<void> {
    const shop = await this.database.unscoped.shop.findFirst({ orderBy: { id: 'asc' } });
    if (!shop) return;
    const nightOf = (instant: Date): string =>
      shopDate(after(instant, { hours: -NIGHTLY_HOUR }), shop);
    const { lastNightlyAt } = await this.outcomes();
    if (lastNightlyAt && nightOf(lastNightlyAt) === nightOf(this.clock.now())) return;

    const { createdAt } = await this.writeAndPrune('nightly', this.settings.nightlyCopies);
    await this.note({ lastNightlyAt: createdAt });
  }

  private async writeAndPrune(occasion: string, copies: number): Promise<WrittenBackup> {
    const written = await this.write(backupPath(this.settings, occasion, this.clock.now()));
    const { backupFolder } = this.settings;
    const ours = new RegExp(`^${occasion}-\\d{8}T\\d{6}Z\\.bayline$`);
    const names = (await readdir(backupFolder)).filter((name) => ours.test(name)).sort();
    for (const name of names.slice(0, -copies)) await rm(join(backupFolder, name), { force: true });
    return written;
  }

  private async write(path: string): Promise<WrittenBackup> {
    try {
      const lastGood = await writeBackup(this.connection, this.settings, path, this.clock.now());
      await this.note({ lastGood, problem: undefined });
      return lastGood;
    } catch (error) {
      await this.note({
        problem:
          error instanceof DomainError ? error.message : "The server's log gives the reason.",
      });
      throw error;
    }
  }

  private get outcomesPath(): string {
    return join(this.settings.dataFolder, 'backups.json');
  }

  private async outcomes(): Promise<Outcomes> {
    return existsSync(this.outcomesPath)
      ? Outcomes.parse(JSON.parse(await readFile(this.outcomesPath, 'utf8')))
      : {};
  }

  private async note(news: Outcomes): Promise<void> {
    const unfinished = `${this.outcomesPath}.${crypto.randomUUID()}`;
    await mkdir(this.settings.dataFolder, { recursive: true, mode: 0o700 });
    await writeFile(unfinished, JSON.stringify({ ...(await this.outcomes()), ...news }), {
      flush: true,
    });
    await rename(unfinished, this.outcomesPath);
  }
}
