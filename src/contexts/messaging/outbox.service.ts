import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Customer, Message, MessageChannelKind } from '../../generated/prisma/client.js';
import {
  type Caller,
  Database,
  found,
  type Page,
  paginate,
  type Tx,
} from '../../platform/index.js';
import { type JobAttempt, type JobKind, Jobs } from '../../platform/jobs/jobs.js';
import type { MessageChannel } from './message-channel.js';
import type { MessagesArgs } from './messaging.graphql.js';

export interface CustomerMessage {
  customer: Customer;
  workOrderId?: string;
  subject: string;
  body: string;
}

const DELIVER: JobKind = {
  name: 'deliver-message',
  retryLimit: 6,
  retryDelaySeconds: 5,
  expireInSeconds: 90,
};

@Injectable()
export class OutboxService implements OnModuleInit {
  private readonly channels = new Map<MessageChannelKind, MessageChannel>();

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.register<{ id: string }>(DELIVER, (caller, { id }, attempt) =>
      this.deliver(caller, id, attempt),
    );
  }

  register(channel: MessageChannel): void {
    this.channels.set(channel.kind, channel);
  }

  /** Stores the message and queues it, if any channel reaches the customer. It never says "sent". */
  async queue(tx: Tx, { customer, ...content }: CustomerMessage): Promise<Message> {
    const route = await this.routeTo(tx, customer);
    const state = route
      ? { ...route, status: 'queued' as const }
      : { status: 'not_sent' as const, problem: whyUnreachable(customer) };
    const message = await tx.db.message.create({
      data: { ...content, ...state, customerId: customer.id, createdAt: tx.now },
    });

    if (route) await this.jobs.enqueue(tx, DELIVER, { id: message.id });
    tx.record({
      action: `message.${message.status}`,
      summary: `${route ? 'Queued' : "Couldn't send"} a message to ${customer.name}`,
      workOrderId: message.workOrderId,
      details: { id: message.id, customerId: customer.id },
    });
    return message;
  }

  list(tx: Tx, args: MessagesArgs): Promise<Page<Message>> {
    const where = { status: args.status ? { in: args.status } : undefined };
    return paginate(args, (window) =>
      tx.db.message.findMany({ ...window, where, orderBy: { id: 'desc' } }),
    );
  }

  ofWorkOrders(tx: Tx, workOrderIds: string[]): Promise<Message[]> {
    return tx.db.message.findMany({
      where: { workOrderId: { in: workOrderIds } },
      orderBy: { id: 'asc' },
    });
  }

  private async routeTo(
    tx: Tx,
    customer: Customer,
  ): Promise<Pick<Message, 'channel' | 'address'> | undefined> {
    for (const channel of this.channels.values()) {
      const address = await channel.addressOf(tx, customer);
      if (address) return { channel: channel.kind, address };
    }
    return undefined;
  }

  private async deliver(caller: Caller, id: string, attempt: JobAttempt): Promise<void> {
    const message = await this.database.transact(caller, (tx) =>
      tx.db.message.findUnique({ where: { id } }),
    );
    if (message?.status !== 'queued' || !message.channel) return;

    const delivery = await found(this.channels.get(message.channel), 'channel').deliver(
      caller,
      message,
    );
    if (delivery.status === 'failed' && delivery.retry && !attempt.isLast) {
      throw new Error(`Message ${id} was not delivered, and will be tried again`);
    }

    const problem = delivery.status === 'failed' ? delivery.problem : null;
    await this.database.transact(caller, async (tx) => {
      await tx.db.message.update({ where: { id }, data: { status: delivery.status, problem } });
      tx.record({
        action: `message.${delivery.status}`,
        summary: problem ? `A message failed: ${problem}` : 'Sent a message',
        workOrderId: message.workOrderId,
        details: { id },
      });
    });
  }
}

function whyUnreachable(customer: Customer): string {
  return customer.phone || customer.email
    ? 'no way of sending it is set up'
    : 'there is no phone number or email address on file';
}
