import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { parse } from 'cookie';
import type { CookieOptions, Response } from 'express';
import { Duration, type DurationLike } from 'luxon';
import { Settings } from '../../platform/config/settings.js';

export type CookieName = 'staff' | 'customer' | 'tablet' | 'amazon';

@Injectable()
export class Cookies {
  private readonly prefix: string;
  private readonly options: CookieOptions;

  constructor(settings: Settings) {
    const secure = settings.publicUrl.startsWith('https:');
    // A browser lets no other host, not even a subdomain, set a cookie whose name starts this way.
    this.prefix = secure ? '__Host-bayline_' : 'bayline_';
    // Lax, because a host that starts linking sends the browser here from its own site.
    this.options = { secure, httpOnly: true, sameSite: 'lax', path: '/' };
  }

  read(request: IncomingMessage, name: CookieName): string | undefined {
    return parse(request.headers.cookie ?? '')[this.prefix + name];
  }

  write(response: Response, name: CookieName, value: string, life: DurationLike): void {
    const maxAge = Duration.fromDurationLike(life).toMillis();
    response.cookie(this.prefix + name, value, { ...this.options, maxAge });
  }

  clear(response: Response, name: CookieName): void {
    response.clearCookie(this.prefix + name, this.options);
  }
}
