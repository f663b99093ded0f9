import { Field, ObjectType, Query, registerEnumType, Resolver } from '@nestjs/graphql';
import { Allow } from '../access/access-rule.js';
import type { Caller } from '../access/caller.js';
import { CurrentCaller } from '../access/request-of.js';
import { HealthChecks, type HealthReport, HealthState } from './health-checks.js';

registerEnumType(HealthState, { name: 'HealthState' });

@ObjectType('HealthCheck')
class HealthCheckType {
  @Field() name!: string;
  @Field() title!: string;
  @Field(() => HealthState) state!: string;
  @Field({ description: 'What was seen, and what to do' }) detail!: string;
}

@Resolver()
export class HealthResolver {
  constructor(private readonly checks: HealthChecks) {}

  @Query(() => [HealthCheckType], { description: 'Whether anything needs attention, worst first' })
  @Allow('settings:write')
  serverHealth(@CurrentCaller() caller: Caller): Promise<HealthReport[]> {
    return this.checks.report(caller);
  }
}
