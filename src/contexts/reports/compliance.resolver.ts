import { Field, Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Allow, CurrentCaller, type Caller } from '../../platform/index.js';
import { ComplianceService, type Compliance } from './compliance.service.js';

@ObjectType('RuleCheck')
class RuleCheckType {
  @Field() rule!: string;
  @Field() title!: string;
  @Field() passed!: boolean;
  @Field(() => [String]) violations!: string[];
}

@ObjectType('ComplianceAudit')
class ComplianceType {
  @Field() passed!: boolean;
  @Field(() => Int) ledgerEntries!: number;
  @Field(() => [RuleCheckType]) rules!: RuleCheckType[];
}

@Resolver()
export class ComplianceResolver {
  constructor(private readonly compliance: ComplianceService) {}

  @Query(() => ComplianceType, {
    description: 'Recomputes the ledger and checks the records against the rules',
  })
  @Allow('ledger:read')
  complianceAudit(@CurrentCaller() caller: Caller): Promise<Compliance> {
    return this.compliance.audit(caller);
  }
}
