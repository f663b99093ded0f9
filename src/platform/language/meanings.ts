import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type BirpcReturn, createBirpc } from 'birpc';
import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Settings } from '../config/settings.js';
import { Log } from '../logging/log.js';
import type { Guess } from './classifier.js';
import {
  type EncoderSettings,
  encoderSettingsFrom,
  hasRuntime,
  missingFiles,
} from './encoder-settings.js';
import type { Lesson } from './lessons.js';
import type { Listener, Outcome, Stage, Tasks } from './meaning-process.js';

export type { Guess, Outcome };

export interface EncoderStatus {
  state: 'off' | 'no_runtime' | 'missing' | Stage | 'ready' | 'failed';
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
  isStopping = false;

  constructor(
    settings: Settings,
    private readonly log: Log,
  ) {
    this.encoder = encoderSettingsFrom(settings.variables);
    this.status = this.statusOnDisk();
  }

  /** Gets ready in the background, and fetches the encoder if it is missing and that is allowed. */
  async start(): Promise<void> {
    const { tasks, loaded } = this.running();
    await loaded;
    if (this.status.state === 'ready') return;
    await tasks.learnWords().catch((error: unknown) => {
      if (!this.isStopping) this.log.failure('the examples were not learned', error);
    });
    const mayFetch = this.encoder.fetchesItself && !this.isStopping;
    if (this.status.state === 'missing' && mayFetch) await this.fetch();
  }

  /** Fetches the encoder and learns with it. `status` then says how that went. */
  async fetch(): Promise<void> {
    const { tasks, loaded } = this.running();
    await loaded;
    if (['missing', 'failed'].includes(this.status.state)) await this.useEncoder(tasks, true);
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
    this.isStopping = true;
    this.helper?.child.kill('SIGKILL');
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
      { progress: (state, percent) => this.report({ state, percent: Math.floor(percent) }) },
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
    if (this.status.state !== 'failed') this.status = this.statusOnDisk();
    const isThere = this.status.state === 'learning';
    const loaded = isThere ? this.useEncoder(tasks, false) : Promise.resolve();
    return (this.helper = { child, tasks, loaded });
  }

  private async useEncoder(tasks: Helper['tasks'], mayFetch: boolean): Promise<void> {
    this.report({ state: mayFetch ? 'fetching' : 'learning', percent: 0 });
    try {
      await tasks.useEncoder(mayFetch);
      this.report({ state: 'ready' });
    } catch (error) {
      this.report({ state: 'failed', problem: (error as Error).message });
    }
  }

  private report(status: EncoderStatus): void {
    this.status = status;
    this.onProgress?.(status);
  }
}
