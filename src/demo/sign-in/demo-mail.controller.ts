import { Controller, Get, UseGuards } from '@nestjs/common';
import { CallersService } from '../../contexts/identity/index.js';
import { OutboxService } from '../../contexts/messaging/index.js';
import { OwnPagesGuard } from '../../contexts/sign-in/index.js';
import { DEFAULT_PAGE_ROWS } from '../../platform/database/paging.js';
import { Allow, Database } from '../../platform/index.js';

interface KeptMail {
  id: string;
  shop?: string;
  to: string | null;
  subject: string;
  body: string;
  link?: string;
  createdAt: Date;
}

/** Plays every recipient's mailbox, so it shows the private links too. */
@Controller('demo')
@UseGuards(OwnPagesGuard)
export class DemoMailController {
  constructor(
    private readonly database: Database,
    private readonly callers: CallersService,
    private readonly outbox: OutboxService,
  ) {}

  @Get('mail')
  @Allow('public')
  async list(): Promise<{ items: KeptMail[] }> {
    const shops = new Map((await this.callers.servedShops()).map(({ id, name }) => [id, name]));
    const messages = await this.database.unscoped.message.findMany({
      where: { channel: 'email', shopId: { in: [...shops.keys()] } },
      orderBy: { id: 'desc' },
      take: DEFAULT_PAGE_ROWS,
    });
    const items = messages.map((message) => {
      const { id, shopId, address, subject, body, createdAt } = message;
      return {
        id,
        shop: shops.get(shopId),
        to: address,
        subject,
        body,
        link: this.outbox.privateLinkOf(message),
        createdAt,
      };
    });
    return { items };
  }
}
