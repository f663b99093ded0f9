import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { exec, type ExecException } from 'node:child_process';
import { promisify } from 'node:util';
import { Settings } from '../../platform/config/settings.js';
import { DomainError } from '../../platform/index.js';
import { Log } from '../../platform/logging/log.js';
import { BackupLog } from './backup-log.js';

const LONGEST_COPY_MS = 4 * 60 * 60 * 1000;
const MOST_OUTPUT_BYTES = 16 * 1024 * 1024;

/** A backup on the machine that it protects is lost with it. */
@Injectable()
export class BackupCopiesService implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(
    private readonly settings: Settings,
    private readonly outcomes: BackupLog,
    private readonly log: Log,
  ) {}

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** Runs the operator's command on the backup folder's last good file, unless that has already left. */
  async copyLatest(): Promise<void> {
    const command = this.settings.backupCopyCommand;
    const { lastInFolder: latest, copiedUpTo } = this.outcomes.read();
    if (!command || !latest || (copiedUpTo && copiedUpTo >= latest.createdAt)) return;

    try {
      await promisify(exec)(command, {
        // In a variable, so that no file's name is ever read as part of the command.
        env: { ...process.env, BAYLINE_BACKUP_FILE: latest.path },
        timeout: LONGEST_COPY_MS,
        maxBuffer: MOST_OUTPUT_BYTES,
        signal: this.stopping.signal,
      });
      this.outcomes.note({ copiedUpTo: latest.createdAt, copyProblem: undefined });
    } catch (error) {
      if (this.stopping.signal.aborted) return;
      // The error's own message quotes the command, which may hold a password.
      const { code, stderr = '' } = error as ExecException;
      this.log.error(`BAYLINE_BACKUP_COPY_COMMAND failed: ${stderr.slice(-2_000)}`);
      const ending = typeof code === 'number' ? `ended with status ${code}` : "didn't finish";
      this.outcomes.note({
        copyProblem: `BAYLINE_BACKUP_COPY_COMMAND ${ending}. The server's log gives its output.`,
      });
    }
  }

  /** A person's word that they have taken the last good backup elsewhere. */
  confirmCopied(): void {
    const { lastGood } = this.outcomes.read();
    if (!lastGood)
      throw new DomainError('INVALID_STATE', 'There is no backup to copy yet. Make one first.');
    this.outcomes.note({ copiedUpTo: lastGood.createdAt, copyProblem: undefined });
  }
}
