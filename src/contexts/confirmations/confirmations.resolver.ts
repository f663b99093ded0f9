import { UseGuards } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Allow, type Caller, CurrentCaller, Database } from '../../platform/index.js';
import { ConfirmationGuard } from './confirmation.guard.js';
import { OutcomeType } from './confirmations.graphql.js';
import { ConfirmationsService } from './confirmations.service.js';

/** Open to all staff, because each kind of request checks its own permission when it is confirmed. */
@Resolver()
@UseGuards(ConfirmationGuard)
export class ConfirmationsResolver {
  constructor(
    private readonly database: Database,
    private readonly confirmations: ConfirmationsService,
  ) {}

  @Mutation(() => OutcomeType)
  @Allow('shop:read')
  confirmTransaction(
    @CurrentCaller() caller: Caller,
    @Args('confirmationToken') token: string,
  ): Promise<OutcomeType> {
    return this.confirmations.confirm(caller, token);
  }

  @Mutation(() => OutcomeType)
  @Allow('shop:read')
  async cancelTransaction(
    @CurrentCaller() caller: Caller,
    @Args('confirmationToken') token: string,
  ): Promise<OutcomeType> {
    const outcome = await this.database.transact(caller, (tx) =>
      this.confirmations.cancel(tx, token),
    );
    return { ...outcome, awaitingApproval: false };
  }
}
