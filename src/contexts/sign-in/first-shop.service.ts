import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { after } from '../../platform/clock/shop-time.js';
import { Settings } from '../../platform/config/settings.js';
import { Clock, Database } from '../../platform/index.js';
import { newToken, sha256 } from '../../platform/secrets/digests.js';
import { CallersService, ShopSetupService } from '../identity/index.js';
import { deadLink } from './links.service.js';
import { PasswordsService } from './passwords.service.js';
import { hashSecret } from './secret-hashes.js';
import type { FirstShopRequest } from './sign-in.schemas.js';

const NAME = 'set-up link';
const LIFE = { days: 1 };

/** The link that a new server prints. Whoever can read the server's output owns it anyway. */
@Injectable()
export class FirstShopService {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly callers: CallersService,
    private readonly setup: ShopSetupService,
    private readonly passwords: PasswordsService,
  ) {}

  async isNeeded(): Promise<boolean> {
    return this.settings.mode === 'real' && (await this.callers.servedShops()).length === 0;
  }

  /** Each start replaces the link before. */
  async offerLink(): Promise<string | undefined> {
    if (!(await this.isNeeded())) return undefined;

    const token = newToken('link');
    const value = { tokenHash: sha256(token), expiresAt: after(this.clock.now(), LIFE).getTime() };
    await this.database.unscoped.instanceValue.upsert({
      where: { name: NAME },
      create: { name: NAME, value },
      update: { value },
    });
    return `${this.settings.publicUrl}/account/set-up#token=${token}`;
  }

  /** Returns the administrator's id. */
  async setUp({ token, password, ...shop }: z.output<typeof FirstShopRequest>): Promise<string> {
    const { instanceValue } = this.database.unscoped;
    const where = { name: NAME, value: { path: ['tokenHash'], equals: sha256(token) } };
    const value = (await instanceValue.findFirst({ where }))?.value as
      { expiresAt: number } | undefined;
    if (!value || value.expiresAt <= this.clock.now().getTime() || !(await this.isNeeded()))
      throw deadLink();

    const passwordHash = await hashSecret(password);
    if ((await instanceValue.deleteMany({ where })).count === 0) throw deadLink();
    try {
      return await this.setup.setUp(shop, async (tx, admin) => {
        await this.passwords.store(tx, admin.id, passwordHash);
        return admin.id;
      });
    } catch (error) {
      // A misspelt time zone shouldn't cost the link.
      await instanceValue.createMany({ data: { name: NAME, value }, skipDuplicates: true });
      throw error;
    }
  }
}
