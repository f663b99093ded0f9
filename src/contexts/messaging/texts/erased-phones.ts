import { Injectable } from '@nestjs/common';
import type { Tx } from '../../../platform/index.js';
import { SecretBox } from '../../../platform/secrets/secret-box.js';

/** Twilio still lists an erased customer's last texts, which must not be fetched back. */
@Injectable()
export class ErasedPhones {
  constructor(private readonly secrets: SecretBox) {}

  /** Call while their messages are still there, since they may have written from an earlier number. */
  async remember({ db, now }: Tx, customerId: string, phones: string[]): Promise<void> {
    const texts = await db.message.findMany({
      where: { customerId, channel: 'sms' },
      select: { address: true },
    });
    const all = [...phones, ...texts.flatMap(({ address }) => address ?? [])];
    const erased = Object.fromEntries(all.map((phone) => [this.secrets.digest(phone), now]));
    await db.$executeRaw`
      UPDATE "TwilioAccount" SET "erasedPhones" = "erasedPhones" || ${JSON.stringify(erased)}::text::jsonb`;
  }

  async wasErasedSince({ db }: Tx, phone: string, since: Date): Promise<boolean> {
    const accounts = await db.$queryRaw<unknown[]>`
      SELECT 1 FROM "TwilioAccount"
      WHERE ("erasedPhones" ->> ${this.secrets.digest(phone)}::text)::timestamptz >= ${since.toISOString()}::text::timestamptz`;
    return accounts.length > 0;
  }

  /** For once no text from before `instant` will be fetched again. */
  async forgetBefore({ db }: Tx, instant: Date): Promise<void> {
    await db.$executeRaw`
      UPDATE "TwilioAccount" SET "erasedPhones" = "erasedPhones" - ARRAY(
        SELECT key FROM jsonb_each_text("erasedPhones") WHERE value::timestamptz < ${instant.toISOString()}::text::timestamptz)`;
  }
}
