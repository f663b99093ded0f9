import { Injectable, type OnModuleInit } from '@nestjs/common';
import { localhostAllowedHostnames } from '@modelcontextprotocol/server';
import type { Request } from 'express';
import { Clock } from '../clock/clock.js';
import { after } from '../clock/shop-time.js';
import { Settings } from '../config/settings.js';
import { type HealthCheck, HealthChecks, type HealthFinding } from '../health/health-checks.js';
import { Log } from '../logging/log.js';

const SHARED_LIMIT = 'so all its visitors share one rate limit';
// Anyone can send the header, so a stranger must not be able to fill the log.
const MOST_SIGHTINGS = 3;
const REMEMBERED_FOR = { days: 1 };

/** Notices a proxy whose visitors can't be told apart. */
@Injectable()
export class ProxyWatch implements HealthCheck, OnModuleInit {
  readonly name = 'proxy';
  readonly title = 'Proxy';
  private readonly sightings = new Map<string, Date>();
  private readonly publicUrl: URL;

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly checks: HealthChecks,
  ) {
    this.publicUrl = new URL(settings.publicUrl);
  }

  onModuleInit(): void {
    this.checks.register(this);
  }

  observe(request: Request): void {
    const problem = this.problemWith(request);
    if (!problem) return;

    const known = this.recentProblems();
    if (!known.includes(problem)) {
      if (known.length >= MOST_SIGHTINGS) return;
      this.log.warn(problem);
    }
    this.sightings.set(problem, this.clock.now());
  }

  inspect(): HealthFinding {
    const problems = this.recentProblems();
    const { protocol, hostname, origin } = this.publicUrl;
    if (protocol === 'http:' && !localhostAllowedHostnames().includes(hostname)) {
      problems.push(
        `${origin} is plain HTTP, so passwords cross the network unencrypted. Put a TLS proxy in front, and give PUBLIC_URL its address.`,
      );
    }
    if (problems.length > 0) return { state: 'attention', detail: problems.join(' ') };
    return {
      state: 'good',
      detail: `No proxy has been seen that Bayline doesn't trust. It trusts ${this.settings.trustedProxies.join(', ')}.`,
    };
  }

  private problemWith(request: Request): string | undefined {
    const peer = request.socket.remoteAddress?.replace(/^::ffff:/, '');
    if (request.header('x-forwarded-for')) {
      // Express lists only the addresses that trusted proxies passed on.
      if (request.ips.length > 0) return undefined;
      return `A proxy at ${peer} isn't trusted, ${SHARED_LIMIT}. If it is yours, add it to BAYLINE_TRUSTED_PROXIES.`;
    }

    // Bayline speaks plain HTTP, so a request for its https address has come through a proxy.
    const { protocol, host } = this.publicUrl;
    if (protocol !== 'https:' || request.header('host') !== host || request.path === '/health')
      return undefined;
    return `A proxy at ${peer} sends no X-Forwarded-For header, ${SHARED_LIMIT}. Have it append each visitor's address to that header.`;
  }

  private recentProblems(): string[] {
    for (const [problem, seenAt] of this.sightings) {
      if (after(seenAt, REMEMBERED_FOR) < this.clock.now()) this.sightings.delete(problem);
    }
    return [...this.sightings.keys()];
  }
}
