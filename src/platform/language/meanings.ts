import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type BirpcReturn, createBirpc } from 'birpc';
import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Settings } from '../config/settings.js';
import { Log } from '../logging/log.js';
import type { Guess } from './classifier.js';
import { downloadEncoder } from './encoder-download.js';
import {
  ENCODER_FILES,
  type EncoderSettings,
  encoderSettingsFrom,
  hasRuntime,
  missingFiles,
} from './encoder-settings.js';
import type { Lesson } from './lessons.js';
import type { Listener, Outcome, Tasks } from './meaning-process.js';

export type { Guess, Outcome };

export interface EncoderStatus {
  state: 'off' | 'no_runtime' | 'missing' | 'fetching' | 'learning' | 'ready' | 'failed';
  percent?: number;
  problem?: string;
}

interface Helper {
  child: ChildProcess;
  tasks: BirpcReturn<Tasks, Listener>;
  /** Settles when an encoder that was already in the folder is in use, or has failed. */
  loaded: Promise<void>;
}

// The encoder reads about this much, and a longer text only costs time.
const LONGEST_TEXT = 600;

/** What sentences mean: by the encoder when it is there, and otherwise by their words. */
@Injectable()
export class Meanings implements OnApplicationShutdown {
  readonly encoder: EncoderSettings;
  status: EncoderStatus;
  onProgress?: (status: EncoderStatus) => void;
  private helper?: Helper;
  /** Whether the files in the folder have been tried, and would not load. */
  private isDamaged = false;
  private readonly stopping = new AbortController();

  constructor(
    settings: Settings,
    private readonly log: Log,
  ) {
    this.encoder = encoderSettingsFrom(settings.variables);
    this.status = this.statusOnDisk();
  }

  get isStopping(): boolean {
    return this.stopping.signal.aborted;
  }

  /** Gets ready in the background, and fetches the encoder if it is missing and that is allowed. */
  async start(): Promise<void> {
    const { tasks, loaded } = this.running();
    await loaded;
    if (this.status.state === 'ready') return;
    const learning = tasks.learnWords().catch((error: unknown) => {
      if (!this.isStopping) this.log.failure('the examples were not learned', error);
    });
    await Promise.all([learning, this.encoder.fetchesItself && this.fetch()]);
  }

  /** Fetches the encoder and learns with it. `status` then says how that went. */
  async fetch(): Promise<void> {
    if (this.status.state === 'learning') await this.running().loaded;
    if (!this.isLacking) return;

    const onProgress = (percent: number): void => this.report({ state: 'fetching', percent });
    onProgress(0);
    try {
      const files = this.isDamaged ? ENCODER_FILES : missingFiles(this.encoder);
      await downloadEncoder(this.encoder, files, onProgress, this.stopping.signal);
    } catch (error) {
      return this.report({ state: 'failed', problem: (error as Error).message });
    }
    if (!this.isStopping) await this.useEncoder(this.running().tasks);
  }

  /** Takes up an encoder that someone has put in the folder since the server started. */
  async lookAgain(): Promise<void> {
    if (this.helper && this.isLacking && !this.isDamaged && missingFiles(this.encoder).length === 0)
      await this.useEncoder(this.helper.tasks);
  }

  /**
   * The likeliest labels, best first. An encoder that is in the folder is waited for, unless
   * `atOnce` is set. Text is in lower case, but for the marks that `lessons.ts` lists.
   */
  async classify(lesson: Lesson, text: string, { atOnce = false } = {}): Promise<Outcome<Guess[]>> {
    return (await this.tasks(atOnce)).classify(lesson, text.slice(0, LONGEST_TEXT));
  }

  /** How like the text each candidate is, from 0 to 1. */
  async compare(
    text: string,
    candidates: string[],
    { atOnce = false } = {},
  ): Promise<Outcome<number[]>> {
    return (await this.tasks(atOnce)).compare(text.slice(0, LONGEST_TEXT), candidates);
  }

  onApplicationShutdown(): void {
    this.stopping.abort();
    this.helper?.child.kill('SIGKILL');
  }

  private get isLacking(): boolean {
    return !this.isStopping && ['missing', 'failed'].includes(this.status.state);
  }

  private async tasks(atOnce: boolean): Promise<Helper['tasks']> {
    if (!atOnce) await this.running().loaded;
    return this.running().tasks;
  }

  private statusOnDisk(): EncoderStatus {
    if (!this.encoder.name) return { state: 'off' };
    if (!hasRuntime()) return { state: 'no_runtime' };
    return { state: missingFiles(this.encoder).length > 0 ? 'missing' : 'learning' };
  }

  /** One that has died is replaced at the next call. */
  private running(): Helper {
    if (this.helper) return this.helper;

    const entry = fileURLToPath(import.meta.resolve('./meaning-process.js'));
    const child = fork(entry, [JSON.stringify(this.encoder)], { serialization: 'advanced' });
    const tasks = createBirpc<Tasks, Listener>(
      { progress: (percent) => this.report({ state: 'learning', percent: Math.floor(percent) }) },
      {
        post: (message: object) => void child.send(message),
        on: (listener) => void child.on('message', listener),
        timeout: -1,
      },
    );
    const ended = (): void => {
      if (this.helper?.child === child) this.helper = undefined;
      tasks.$close(new Error('The process that works out meanings has ended'));
    };
    child.once('exit', ended).on('error', ended);

    // An encoder that has failed may be what ended the last one.
    if (!['failed', 'fetching'].includes(this.status.state)) this.status = this.statusOnDisk();
    const isThere = this.status.state === 'learning';
    const loaded = isThere ? this.useEncoder(tasks) : Promise.resolve();
    return (this.helper = { child, tasks, loaded });
  }

  private async useEncoder(tasks: Helper['tasks']): Promise<void> {
    this.report({ state: 'learning', percent: 0 });
    try {
      await tasks.useEncoder();
      this.report({ state: 'ready' });
    } catch (error) {
      this.isDamaged = true;
      this.report({ state: 'failed', problem: (error as Error).message });
    }
  }

  private report(status: EncoderStatus): void {
    this.status = status;
    this.onProgress?.(status);
  }
}
