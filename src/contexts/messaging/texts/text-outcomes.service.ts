import { Injectable } from '@nestjs/common';
import type { Message, MessageStatus } from '../../../generated/prisma/client.js';
import type { Tx } from '../../../platform/index.js';
import { IntegrationsService } from '../integrations.service.js';
import { OutboxService } from '../outbox.service.js';
import { carrierError } from './carrier-errors.js';
import { TwilioAccountsService } from './twilio-accounts.service.js';

/** Twilio's final states. Its reports come in any order, so the earlier ones are ignored. */
const OUTCOMES = new Map<string, MessageStatus>([
  ['delivered', 'delivered'],
  ['undelivered', 'failed'],
  ['failed', 'failed'],
]);

/** What became of a text that Twilio had accepted. */
@Injectable()
export class TextOutcomesService {
  constructor(
    private readonly outbox: OutboxService,
    private readonly integrations: IntegrationsService,
    private readonly accounts: TwilioAccountsService,
  ) {}

  async report(
    tx: Tx,
    id: string,
    twilioStatus: string,
    errorCode?: string | number,
  ): Promise<void> {
    const status = OUTCOMES.get(twilioStatus);
    if (!status) return;

    const [message] = await tx.db.message.updateManyAndReturn({
      where: { id, channel: 'sms', status: { notIn: [status, 'delivered', 'received'] } },
      data: { status },
    });
    if (!message) return;

    const problem = status === 'failed' ? await this.noteFailure(tx, errorCode) : null;
    if (!problem) await this.noteDelivery(tx);
    await this.close(tx, message, problem);
  }

  private async noteFailure(tx: Tx, errorCode?: string | number): Promise<string> {
    const { reason, stopsAll } = carrierError(errorCode);
    await this.integrations.note(tx, this.accounts, {
      worked: false,
      kind: stopsAll ? 'outcome' : 'recipient',
      detail: `A text couldn't be delivered, because ${reason}.`,
    });
    return `it couldn't be delivered: ${reason}`;
  }

  private noteDelivery(tx: Tx): Promise<void> {
    return this.integrations.note(tx, this.accounts, {
      worked: true,
      kind: 'outcome',
      detail: 'The last text was delivered.',
    });
  }

  private async close(tx: Tx, message: Message, problem: string | null): Promise<void> {
    const { id, status, workOrderId } = message;
    await tx.db.message.update({ where: { id }, data: { problem, sealedLink: null } });
    tx.record({
      action: `message.${status}`,
      summary: problem ? `A text failed: ${problem}` : 'A text was delivered',
      workOrderId,
      details: { id },
    });
    if (problem) await this.outbox.emailInstead(tx, { ...message, problem });
  }
}
