import { UseGuards } from '@nestjs/common';
import { type Caller, Database, StaffTools, Tool } from '../../platform/index.js';
import { STAFF_TOOLSETS } from '../../platform/mcp/tool-definition.js';
import {
  ConfirmationGuard,
  ConfirmationsService,
  ConfirmationTokenInput,
  type Confirmed,
  type Outcome,
  OutcomeOutput,
  speakOutcome,
} from '../confirmations/index.js';
import { ConfirmedOutput } from './repairs.schemas.js';

/** Here rather than in confirmations, because only this context can name everything that a result may hold. */
@StaffTools()
@UseGuards(ConfirmationGuard)
export class ConfirmTools {
  constructor(
    private readonly database: Database,
    private readonly confirmations: ConfirmationsService,
  ) {}

  @Tool({
    name: 'confirm_transaction',
    title: 'Confirm',
    description:
      'Carries out a prepared request, which may spend money. Call it only after the person has heard the summary and said yes. A token lasts five minutes and works once.',
    toolsets: STAFF_TOOLSETS,
    permission: 'shop:read',
    effect: 'irreversible',
    reachesOutside: true,
    card: 'confirmation',
    input: ConfirmationTokenInput,
    output: ConfirmedOutput,
    speech: speakOutcome,
  })
  confirm(caller: Caller, input: ConfirmationTokenInput): Promise<Confirmed> {
    return this.confirmations.confirm(caller, input.confirmationToken);
  }

  @Tool({
    name: 'cancel_transaction',
    title: 'Drop a prepared request',
    description:
      'Drops a prepared request that the person said no to. It cannot undo one that was confirmed.',
    toolsets: STAFF_TOOLSETS,
    permission: 'shop:read',
    effect: 'write',
    card: 'confirmation',
    input: ConfirmationTokenInput,
    output: OutcomeOutput,
    speech: speakOutcome,
  })
  cancel(caller: Caller, input: ConfirmationTokenInput): Promise<Outcome> {
    return this.database.transact(caller, (tx) =>
      this.confirmations.cancel(tx, input.confirmationToken),
    );
  }
}
