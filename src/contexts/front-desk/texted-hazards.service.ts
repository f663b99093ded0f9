import { Injectable, type OnModuleInit } from '@nestjs/common';
import { speakSafety } from '../../platform/hazards/safety.schemas.js';
import { screenForHazards } from '../../platform/hazards/screen.js';
import type { Tx } from '../../platform/index.js';
import { StaffService } from '../identity/index.js';
import { IncomingTextsService, OutboxService, type ReceivedText } from '../messaging/index.js';
import { IntakeService } from './intake.service.js';

/** A text that tells of danger can't wait in the inbox. */
@Injectable()
export class TextedHazardsService implements OnModuleInit {
  constructor(
    private readonly texts: IncomingTextsService,
    private readonly outbox: OutboxService,
    private readonly staff: StaffService,
    private readonly intake: IntakeService,
  ) {}

  onModuleInit(): void {
    this.texts.onReceived((tx, text) => this.screen(tx, text));
  }

  private async screen(tx: Tx, { from, body, customerId }: ReceivedText): Promise<void> {
    const safety = screenForHazards(body);
    if (!safety) return;
    // A request needs a customer, and a text needs their consent.
    if (!customerId) {
      return this.staff.emailHolders(tx, 'front-desk:work', {
        subject: 'Urgent: a text tells of danger',
        body: `${from} has had no answer. Call them.\n${body}`,
      });
    }

    const { request } = await this.intake.takeDanger(
      tx,
      { kind: 'service', customerId, words: body },
      safety,
    );
    await this.outbox.queue(tx, {
      customer: request.customer,
      subject: 'Your safety',
      body: speakSafety(safety),
    });
  }
}
