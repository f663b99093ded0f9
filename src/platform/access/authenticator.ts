import { Injectable } from '@nestjs/common';
import passport, { type Strategy } from 'passport';
import { DomainError } from '../errors/domain-error.js';
import type { Caller } from './caller.js';
import { RateLimiter } from './rate-limiter.js';
import type { CallerRequest } from './request-of.js';

type Middleware = (
  request: CallerRequest,
  response: undefined,
  next: (error: Error) => void,
) => void;

/** Finds the caller of a request, through the passport strategies that contexts register. */
@Injectable()
export class Authenticator {
  private readonly passport = new passport.Passport();
  private readonly strategyNames: string[] = [];

  constructor(private readonly rateLimiter: RateLimiter) {}

  use(name: string, strategy: Strategy): void {
    this.passport.use(name, strategy);
    this.strategyNames.push(name);
  }

  async authenticate(request: CallerRequest): Promise<Caller> {
    if (request.caller) return request.caller;

    const caller = await this.runStrategies(request);
    if (!caller) {
      throw new DomainError('UNAUTHENTICATED', 'Sign in, or send a valid bearer token.');
    }
    await this.rateLimiter.count(caller.credentialId ?? caller.id);
    request.caller = caller;
    return caller;
  }

  private runStrategies(request: CallerRequest): Promise<Caller | false> {
    return new Promise((resolve, reject) => {
      const done = (error: Error | null, caller: Caller | false): void => {
        if (error) reject(error);
        else resolve(caller);
      };
      const run = this.passport.authenticate(
        this.strategyNames,
        { session: false },
        done,
      ) as Middleware;
      run(request, undefined, reject);
    });
  }
}
