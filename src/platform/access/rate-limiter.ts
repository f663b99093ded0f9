import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Settings } from '../config/settings.js';
import { DomainError } from '../errors/domain-error.js';

const WINDOW_SECONDS = 60;
// Each of these hashes a password, sends an email or stores a row for a stranger.
const SIGN_IN_STEPS_A_MINUTE = 30;

/** Counts in this process's memory, so that a read costs no write. */
@Injectable()
export class RateLimiter {
  private readonly limit: number;
  private readonly counter: RateLimiterMemory;

  constructor(settings: Settings) {
    this.limit = settings.rateLimitPerMinute;
    this.counter = new RateLimiterMemory({ points: this.limit, duration: WINDOW_SECONDS });
  }

  /** For a request that has no credential to count against. */
  countAddress(request: IncomingMessage): Promise<void> {
    return this.count(`address ${addressOf(request)}`);
  }

  countSignInStep(request: IncomingMessage): Promise<void> {
    return this.count(`sign-in ${addressOf(request)}`, SIGN_IN_STEPS_A_MINUTE);
  }

  async count(key: string, limit: number = this.limit): Promise<void> {
    if (this.limit === 0) return;

    const { consumedPoints, msBeforeNext } = await this.counter.penalty(key);
    if (consumedPoints <= limit) return;

    const retryAfterSeconds = Math.ceil(msBeforeNext / 1000);
    throw new DomainError(
      'RATE_LIMITED',
      `That is more than ${limit} requests a minute. Try again in ${retryAfterSeconds} seconds.`,
      { details: { retryAfterSeconds } },
    );
  }
}

/** Express sets `ip` from the headers of trusted proxies only. A WebSocket upgrade has none. */
function addressOf(request: IncomingMessage & { ip?: string }): string | undefined {
  return request.ip ?? request.socket.remoteAddress;
}
