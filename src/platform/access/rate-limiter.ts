import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Settings } from '../config/settings.js';
import { DomainError } from '../errors/domain-error.js';

const WINDOW_SECONDS = 60;

/** Counts in this process's memory, so that a read costs no write. */
@Injectable()
export class RateLimiter {
  private readonly limit: number;
  private readonly counter: RateLimiterMemory;

  constructor(settings: Settings) {
    this.limit = settings.rateLimitPerMinute;
    this.counter = new RateLimiterMemory({ points: this.limit, duration: WINDOW_SECONDS });
  }

  async count(key: string): Promise<void> {
    if (this.limit === 0) return;

    const { consumedPoints, msBeforeNext } = await this.counter.penalty(key);
    if (consumedPoints <= this.limit) return;

    const retryAfterSeconds = Math.ceil(msBeforeNext / 1000);
    throw new DomainError(
      'RATE_LIMITED',
      `That is more than ${this.limit} requests a minute. Try again in ${retryAfterSeconds} seconds.`,
      { details: { retryAfterSeconds } },
    );
  }
}
