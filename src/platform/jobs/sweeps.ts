import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Duration, type DurationLike } from 'luxon';
import { Log } from '../logging/log.js';

interface Sweep {
  name: string;
  intervalMs: number;
  run: () => Promise<void>;
  running?: Promise<void>;
}

/** Recurring work that finds what is due by our clock. Every process sweeps, so a sweep must be safe to repeat. */
@Injectable()
export class Sweeps implements BeforeApplicationShutdown {
  private readonly sweeps: Sweep[] = [];
  private timers: NodeJS.Timeout[] = [];

  constructor(private readonly log: Log) {}

  every(interval: DurationLike, name: string, run: () => Promise<void>): void {
    this.sweeps.push({ name, intervalMs: Duration.fromDurationLike(interval).toMillis(), run });
  }

  start(): void {
    this.timers = this.sweeps.map((sweep) =>
      setInterval(() => void this.run(sweep), sweep.intervalMs),
    );
  }

  /** For when the clock has jumped. */
  async runAll(): Promise<void> {
    for (const sweep of this.sweeps) await this.run(sweep);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.timers.forEach(clearInterval);
    for (const sweep of this.sweeps) await sweep.running;
  }

  private run(sweep: Sweep): Promise<void> {
    sweep.running ??= sweep
      .run()
      .catch((error: unknown) => this.log.failure(`sweep failed: ${sweep.name}`, error))
      .finally(() => (sweep.running = undefined));
    return sweep.running;
  }
}
