import { UseGuards } from '@nestjs/common';
import { z } from 'zod';
import { CustomerTools, Database, Tool, type Caller } from '../../platform/index.js';
import { APPROVAL_STATUSES } from '../approvals/index.js';
import {
  ConfirmationGuard,
  ConfirmationsService,
  ConfirmationTokenInput,
  OutcomeOutput,
  speakOutcome,
  type Confirmed,
  type Outcome,
} from '../confirmations/index.js';
import { MyPartOrder } from '../triage/index.js';

/** Which of the optional fields are present depends on what was confirmed. */
const MyOutcome = OutcomeOutput.extend({
  kind: z.string(),
  repairNumber: z.string().optional(),
  approvalStatus: z.enum(APPROVAL_STATUSES).optional(),
  approvedTotalCents: z.number().optional(),
  currency: z.string().optional(),
  order: MyPartOrder.optional(),
});

@CustomerTools()
@UseGuards(ConfirmationGuard)
export class MyConfirmationsTools {
  constructor(
    private readonly database: Database,
    private readonly confirmations: ConfirmationsService,
  ) {}

  @Tool({
    name: 'confirm_transaction',
    title: 'Confirm',
    description:
      'Carries out a prepared request, which may commit the customer to paying. Call it only after they have heard the summary and said yes. A token lasts five minutes and works once.',
    toolsets: ['repairs', 'care'],
    permission: 'own-repairs:decide',
    effect: 'irreversible',
    input: ConfirmationTokenInput,
    output: MyOutcome,
    speech: speakOutcome,
  })
  confirm(caller: Caller, input: ConfirmationTokenInput): Promise<Confirmed> {
    return this.confirmations.confirm(caller, input.confirmationToken);
  }

  @Tool({
    name: 'cancel_transaction',
    title: 'Drop a prepared request',
    description:
      'Drops a prepared request that the customer said no to. It cannot undo one that was confirmed.',
    toolsets: ['repairs', 'care'],
    permission: 'own-repairs:decide',
    effect: 'write',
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
