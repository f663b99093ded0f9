import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Log } from '../logging/log.js';

/** From the worst to the best. What is urgent also waits in the administrator's inbox. */
export const HealthState = { urgent: 'urgent', attention: 'attention', good: 'good' } as const;

export interface HealthFinding {
  state: keyof typeof HealthState;
  /** What was seen and, unless all is well, what to do. */
  detail: string;
}

/** One thing that a server with no operator must speak up about. */
export interface HealthCheck {
  name: string;
  title: string;
  /** Runs outside any transaction whenever an administrator's inbox loads, so it must be quick. */
  inspect(caller: Caller): HealthFinding | Promise<HealthFinding>;
}

export type HealthReport = HealthFinding & Pick<HealthCheck, 'name' | 'title'>;

@Injectable()
export class HealthChecks {
  private readonly checks: HealthCheck[] = [];

  constructor(private readonly log: Log) {}

  /** Call from `onModuleInit`. */
  register(check: HealthCheck): void {
    this.checks.push(check);
  }

  /** The worst come first. */
  async report(caller: Caller): Promise<HealthReport[]> {
    const reports: HealthReport[] = [];
    for (const check of this.checks)
      reports.push({ name: check.name, title: check.title, ...(await this.run(check, caller)) });

    const rank = ({ state }: HealthFinding): number => Object.keys(HealthState).indexOf(state);
    return reports.sort((one, other) => rank(one) - rank(other));
  }

  /** One check that breaks must hide neither the others nor the rest of the inbox. */
  private async run(check: HealthCheck, caller: Caller): Promise<HealthFinding> {
    try {
      return await check.inspect(caller);
    } catch (error) {
      this.log.failure(`health check failed: ${check.name}`, error);
      return { state: 'urgent', detail: "It couldn't be checked. The server's log says why." };
    }
  }
}
