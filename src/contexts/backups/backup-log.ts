import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Settings } from '../../platform/config/settings.js';
import { Log } from '../../platform/logging/log.js';

const Backup = z.object({ path: z.string(), createdAt: z.coerce.date(), bytes: z.number() });

const Outcomes = z.object({
  lastGood: Backup.optional(),
  /** The last good one in the backup folder. One that was written elsewhere may have been carried off. */
  lastInFolder: Backup.optional(),
  lastNightlyAt: z.coerce.date().optional(),
  /** Why the latest attempt failed, if it did. */
  problem: z.string().optional(),
  /** The file that is being written. If no process is writing, the one that was has been killed. */
  underWay: z.string().optional(),
  /** When the newest backup that has left this machine was made. */
  copiedUpTo: z.coerce.date().optional(),
  copyProblem: z.string().optional(),
});
export type Outcomes = z.output<typeof Outcomes>;

/** How backups went. It is a file beside the database, so that a restore doesn't wind it back. */
@Injectable()
export class BackupLog {
  /** What a full disk had no room for. */
  private unsaved: Outcomes = {};

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  read(): Outcomes {
    return { ...this.saved(), ...this.unsaved };
  }

  note(news: Outcomes): void {
    this.unsaved = { ...this.unsaved, ...news };
    const unfinished = `${this.path}.${randomUUID()}`;
    try {
      mkdirSync(this.settings.dataFolder, { recursive: true, mode: 0o700 });
      writeFileSync(unfinished, JSON.stringify(this.read()), { flush: true });
      renameSync(unfinished, this.path);
      this.unsaved = {};
    } catch (error) {
      this.log.failure("a backup's outcome couldn't be saved", error);
      rmSync(unfinished, { force: true });
    }
  }

  private get path(): string {
    return join(this.settings.dataFolder, 'backups.json');
  }

  /** A file that is missing or damaged says nothing, and must not stop the next backup. */
  private saved(): Outcomes {
    try {
      return Outcomes.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      return {};
    }
  }
}
