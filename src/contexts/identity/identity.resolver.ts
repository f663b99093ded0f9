import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow, type Caller, CurrentCaller, Database } from '../../platform/index.js';
import { ApiTokensService } from './api-tokens.service.js';
import {
  CreateApiTokenInput,
  CreateStaffMemberInput,
  IssuedApiToken,
  StaffMemberType,
} from './identity.graphql.js';
import { type Staff, StaffService } from './staff.service.js';

@Resolver()
export class IdentityResolver {
  constructor(
    private readonly database: Database,
    private readonly staff: StaffService,
    private readonly tokens: ApiTokensService,
  ) {}

  @Query(() => [StaffMemberType])
  @Allow('shop:read')
  staffMembers(@CurrentCaller() caller: Caller): Promise<Staff[]> {
    return this.database.transact(caller, (tx) => this.staff.list(tx));
  }

  @Mutation(() => StaffMemberType)
  @Allow('people:manage')
  createStaffMember(
    @CurrentCaller() caller: Caller,
    @Args('input') input: CreateStaffMemberInput,
  ): Promise<Staff> {
    return this.database.transact(caller, (tx) => this.staff.create(tx, input));
  }

  @Mutation(() => IssuedApiToken)
  @Allow('people:manage')
  async createApiToken(
    @CurrentCaller() caller: Caller,
    @Args('input') { staffId, name }: CreateApiTokenInput,
  ): Promise<IssuedApiToken> {
    return {
      token: await this.database.transact(caller, (tx) => this.tokens.issue(tx, { staffId }, name)),
    };
  }
}
