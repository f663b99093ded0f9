import type { IncomingMessage } from 'node:http';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { RateLimiter } from '../../platform/access/rate-limiter.js';
import type { CallerRequest } from '../../platform/access/request-of.js';
import { Settings } from '../../platform/config/settings.js';
import { DomainError } from '../../platform/index.js';

/** Stricter than the check at the edge: a page on another port of this host is sent our cookies too. */
export function requireOwnOrigin({ headers }: IncomingMessage, settings: Settings): void {
  const { origin, host, upgrade } = headers;
  const isOwn = origin ? [settings.publicUrl, `http://${host}`].includes(origin) : !upgrade;
  if (!isOwn) throw new DomainError('PERMISSION_DENIED', "Only Bayline's own pages may do that.");
}

/** For the routes that sign people in, which no CSRF token can protect yet. */
@Injectable()
export class OwnPagesGuard implements CanActivate {
  constructor(
    private readonly settings: Settings,
    private readonly rateLimiter: RateLimiter,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request & CallerRequest>();
    context.switchToHttp().getResponse<Response>().setHeader('Cache-Control', 'no-store');
    requireOwnOrigin(request, this.settings);
    if (request.method === 'POST' && !request.caller)
      await this.rateLimiter.countSignInStep(request);
    return true;
  }
}
