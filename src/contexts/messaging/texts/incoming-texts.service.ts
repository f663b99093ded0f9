import { Injectable } from '@nestjs/common';
import type { Message } from '../../../generated/prisma/client.js';
import type { Tx } from '../../../platform/index.js';
import { ErasedPhones } from './erased-phones.js';
import { TextConsentsService } from './text-consents.service.js';

export interface Reply {
  sid: string;
  from: string;
  body: string;
  attachments: number;
  /** Given for one that is fetched late. */
  sentAt?: Date;
}

export type ReceivedText = Pick<Reply, 'sid' | 'from' | 'body'> & Pick<Message, 'customerId'>;

type Listener = (tx: Tx, text: ReceivedText) => Promise<void>;

const OPTS_OUT = /^(?:stop ?(?:all)?|unsubscribe|end|quit|revoke|opt[ -]?out|cancel)\W*$/i;
const OPTS_IN = /^(?:start|unstop)\W*$/i;
// Twilio lifts a STOP for this too. From anyone else it is just an answer.
const LIFTS_A_STOP = /^yes\W*$/i;
const HAS_MEDIA = "(An attachment came with this. Bayline doesn't keep it; see it at Twilio.)";

/** What Twilio tells us. A reply waits in the inbox: it never approves anything by itself. */
@Injectable()
export class IncomingTextsService {
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly consents: TextConsentsService,
    private readonly erasedPhones: ErasedPhones,
  ) {}

  /** A listener hears each text once, in the transaction that stores it. */
  onReceived(listener: Listener): void {
    this.listeners.push(listener);
  }

  async receive(tx: Tx, reply: Reply): Promise<void> {
    const { sid, from, attachments, sentAt } = reply;
    const body = `${reply.body.replaceAll('\0', '')} ${attachments > 0 ? HAS_MEDIA : ''}`.trim();
    const about = await this.subjectOf(tx, from);
    if (sentAt && !about.customerId && (await this.erasedPhones.wasErasedSince(tx, from, sentAt)))
      return;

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
        createdAt: sentAt ?? tx.now,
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
    if (!sentAt || !(await this.hasKeywordSince(tx, from, sentAt)))
      await this.followKeyword(tx, from, body);
    for (const listener of this.listeners)
      await listener(tx, { sid, from, body, customerId: about.customerId });
  }

  /** A START that was missed must not undo the STOP that came after it. */
  private async hasKeywordSince(tx: Tx, phone: string, since: Date): Promise<boolean> {
    const later = await tx.db.message.findMany({
      where: { address: phone, status: 'received', createdAt: { gt: since } },
    });
    return later.some(({ body }) => OPTS_OUT.test(body) || OPTS_IN.test(body));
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
