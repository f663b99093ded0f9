import { Injectable } from '@nestjs/common';
import type { Message, MessageStatus } from '../../../generated/prisma/client.js';
import type { Tx } from '../../../platform/index.js';
import { TextConsentsService } from './text-consents.service.js';

export interface Reply {
  sid: string;
  from: string;
  body: string;
}

export type ReceivedText = Reply & Pick<Message, 'customerId'>;

type Listener = (tx: Tx, text: ReceivedText) => Promise<void>;

const OPTS_OUT = /^(?:stop ?(?:all)?|unsubscribe|end|quit|revoke|opt[ -]?out|cancel)\W*$/i;
const OPTS_IN = /^(?:start|unstop)\W*$/i;
// Twilio lifts a STOP for this too. From anyone else it is just an answer.
const LIFTS_A_STOP = /^yes\W*$/i;

/** Twilio's final states. Its reports come in any order, so the earlier ones are ignored. */
const OUTCOMES = new Map<string, MessageStatus>([
  ['delivered', 'delivered'],
  ['undelivered', 'failed'],
  ['failed', 'failed'],
]);

/** What Twilio tells us. A reply waits in the inbox: it never approves anything by itself. */
@Injectable()
export class IncomingTextsService {
  private readonly listeners: Listener[] = [];

  constructor(private readonly consents: TextConsentsService) {}

  /** A listener hears each text once, in the transaction that stores it. */
  onReceived(listener: Listener): void {
    this.listeners.push(listener);
  }

  async receive(tx: Tx, { sid, from, body }: Reply): Promise<void> {
    const about = await this.subjectOf(tx, from);
    // A signature covers no time, so only the id tells a repeat from a new text.
    const { count } = await tx.db.message.createMany({
      data: {
        ...about,
        externalId: sid,
        channel: 'sms',
        address: from,
        subject: 'Reply',
        body,
        status: 'received',
        createdAt: tx.now,
      },
      skipDuplicates: true,
    });
    if (count === 0) return;

    tx.record({
      action: 'message.received',
      summary: 'Received a text',
      workOrderId: about.workOrderId,
      details: { sid, customerId: about.customerId },
    });
    await this.followKeyword(tx, from, body);
    for (const listener of this.listeners)
      await listener(tx, { sid, from, body, customerId: about.customerId });
  }

  async report(tx: Tx, id: string, twilioStatus: string, errorCode?: string): Promise<void> {
    const status = OUTCOMES.get(twilioStatus);
    if (!status) return;

    const reason = errorCode ? ` (Twilio error ${errorCode})` : '';
    const problem = status === 'failed' ? `it couldn't be delivered${reason}` : null;
    const [message] = await tx.db.message.updateManyAndReturn({
      where: { id, channel: 'sms', status: { notIn: [status, 'delivered', 'received'] } },
      data: { status, problem, sealedLink: null },
    });
    if (!message) return;

    tx.record({
      action: `message.${status}`,
      summary: problem ? `A text failed: ${problem}` : 'A text was delivered',
      workOrderId: message.workOrderId,
      details: { id },
    });
  }

  private async followKeyword(tx: Tx, phone: string, body: string): Promise<void> {
    const wasStopped = (await this.consents.stateOf(tx, phone)) === 'stopped';
    if (OPTS_OUT.test(body)) await this.consents.set(tx, phone, 'stopped');
    if (OPTS_IN.test(body) || (wasStopped && LIFTS_A_STOP.test(body))) {
      await this.consents.set(tx, phone, 'given');
    }
  }

  /** A reply answers our last text to that number. Otherwise it is from the one customer who has it. */
  private async subjectOf(
    tx: Tx,
    phone: string,
  ): Promise<Pick<Message, 'customerId' | 'workOrderId'>> {
    const last = await tx.db.message.findFirst({
      where: { address: phone, status: { in: ['sent', 'delivered'] }, customer: { phone } },
      orderBy: { id: 'desc' },
    });
    if (last) return { customerId: last.customerId, workOrderId: last.workOrderId };

    const [customer, other] = await tx.db.customer.findMany({ where: { phone }, take: 2 });
    return { customerId: customer && !other ? customer.id : null, workOrderId: null };
  }
}
