import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { JUST_RESTORED } from '../../platform/backup/restore.js';
import { inShopZone, shopDate } from '../../platform/clock/shop-time.js';
import { Database, type Tx } from '../../platform/index.js';
import { sum } from '../../platform/money/cents.js';
import { SecretBox } from '../../platform/secrets/secret-box.js';
import { headOf } from '../audit/index.js';
import { OAUTH_KEYS } from '../oauth/index.js';

/**
 * What was under way when a backup was written may have finished since. The first start after a
 * restore hands all of it to a person, so that nothing goes out twice.
 */
@Injectable()
export class AfterRestoreService implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly secrets: SecretBox,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const { instanceValue, shop } = this.database.unscoped;
    const where = { name: JUST_RESTORED };
    const restored = await instanceValue.findUnique({ where });
    if (!restored) return;

    if (!this.secrets.canOpen(restored.value as string)) await this.forgetWhatWasSealed();
    for (const { id } of await shop.findMany()) await this.database.transactAsSystem(id, settle);
    await instanceValue.deleteMany({ where });
  }

  /** Nobody can enter these again, and while they stay no host could link. */
  private async forgetWhatWasSealed(): Promise<void> {
    const db = this.database.unscoped;
    await db.instanceValue.deleteMany({ where: { name: OAUTH_KEYS } });
    await db.oauthRecord.deleteMany();
    await db.linkedHost.deleteMany();
    await db.conversation.deleteMany();
    await db.ledgerKey.deleteMany();
  }
}

async function settle(tx: Tx): Promise<void> {
  const { db, now } = tx;
  const overdue = { where: { remindAt: { lte: now } }, data: { remindAt: null } };
  const settled = [
    await db.message.updateMany({
      where: { status: 'queued' },
      data: {
        status: 'unclear',
        sealedLink: null,
        problem: 'it was waiting when the backup was made, so check whether it went',
      },
    }),
    await db.purchaseOrder.updateMany({
      where: { status: 'submitting' },
      data: {
        status: 'unclear',
        problem: 'it was on its way when the backup was made, so call and ask whether they have it',
      },
    }),
    await db.confirmation.updateMany({
      where: { status: { in: ['pending', 'awaiting_approval'] }, expiresAt: { gt: now } },
      data: { status: 'cancelled' },
    }),
    await db.appointment.updateMany(overdue),
    await db.followUp.updateMany(overdue),
    await db.delivery.updateMany({ where: { status: 'queued' }, data: { status: 'unclear' } }),
    await db.run.updateMany({
      where: { finishedAt: null },
      data: { status: 'cancelled', finishedAt: now },
    }),
  ];
  await db.runStep.updateMany({
    where: { status: { in: ['pending', 'queued', 'running', 'awaiting_approval'] } },
    data: { status: 'cancelled' },
  });
  await db.destination.updateMany({ data: { lastSequence: (await headOf(tx)).sequence } });
  // A schedule this far behind moves on to its next time without running.
  await db.savedWorkflow.updateMany({
    where: { nextRunAt: { lte: now } },
    data: { nextRunAt: new Date(0) },
  });

  if (inShopZone(now, tx.shop).hour >= (tx.shop.briefingHour ?? Infinity)) {
    await db.briefingEmail.createMany({
      data: { date: shopDate(now, tx.shop) },
      skipDuplicates: true,
    });
  }

  const stopped = sum(settled.map(({ count }) => count));
  if (stopped === 0) return;
  tx.record({
    action: 'backup.restored',
    summary: `Restored from a backup, and stopped what was under way: ${stopped} in all`,
  });
}
