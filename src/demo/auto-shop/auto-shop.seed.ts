import { Injectable } from '@nestjs/common';
import { ApiTokensService, CallersService, StaffService } from '../../contexts/identity/index.js';
import { BaysService } from '../../contexts/scheduling/index.js';
import { ShopsService } from '../../contexts/shops/index.js';
import type { Role } from '../../generated/prisma/client.js';
import { after } from '../../platform/clock/shop-time.js';
import { Clock, Database, found, type Tx } from '../../platform/index.js';
import { CatalogSeed } from './catalog.seed.js';
import { FloorSeed } from './floor.seed.js';
import { VisitSeed } from './visit.seed.js';
import { CURRENT, FIRST_CURRENT_NUMBER, HISTORY, type Visit } from './visits.js';

const PEOPLE: Record<string, { name: string; role: Role; persona?: string }> = {
  demo: { name: 'Terry Alvarez', role: 'technician', persona: 'technician' },
  second: { name: 'Bo Nakamura', role: 'technician' },
  third: { name: 'Kit Osei', role: 'technician' },
  advisor: { name: 'Avery Chen', role: 'service_advisor', persona: 'advisor' },
  manager: { name: 'Morgan Diaz', role: 'manager', persona: 'manager' },
  admin: { name: 'Ada Whitfield', role: 'administrator', persona: 'admin' },
};

@Injectable()
export class AutoShopSeed {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly shops: ShopsService,
    private readonly staff: StaffService,
    private readonly tokens: ApiTokensService,
    private readonly callers: CallersService,
    private readonly bays: BaysService,
    private readonly catalog: CatalogSeed,
    private readonly visit: VisitSeed,
    private readonly floor: FloorSeed,
  ) {}

  /** Tokens are `<prefix>-technician` and so on. The visits are consecutive work orders from `firstNumber`. */
  async write(
    tokenPrefix = 'demo',
    visits: Visit[] = [...HISTORY, ...CURRENT],
    firstNumber: number = FIRST_CURRENT_NUMBER - HISTORY.length,
  ): Promise<void> {
    const shop = { name: 'Northgate Auto Repair', timeZone: 'America/Los_Angeles', isDemo: true };
    const staffIds = await this.shops.create(shop, async (tx) => {
      await this.furnish(tx);
      await this.shops.nextNumber(tx, 'work-order', firstNumber - 1);
      return this.hire(tx, tokenPrefix);
    });

    // Visits are entered as the advisor, but leave nobody with an active job.
    const advisor = {
      ...found(await this.callers.of({ staffId: staffIds.get('advisor') }), 'advisor'),
      kind: 'system' as const,
    };
    const today = this.clock.now();
    for (const visit of visits) {
      const enter = async (tx: Tx): Promise<void> => {
        const { number, customerId } = await this.visit.write(
          tx,
          visit,
          staffIds.get(visit.technician ?? ''),
          today,
        );
        if (number === '1842')
          await this.tokens.issue(tx, { customerId }, 'Demo', `${tokenPrefix}-customer`);
      };
      await this.database.transact(advisor, enter, { now: after(today, { days: -visit.daysAgo }) });
    }
  }

  private async furnish(tx: Tx): Promise<void> {
    await this.shops.update(tx, {
      phone: '(415) 555-0100',
      address: '410 Northgate Way, Bayside, CA',
      openingHours: [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
        weekday,
        opens: '08:00',
        closes: '18:00',
      })),
      laborRateCents: 10_500,
      laborCostCents: 4_200,
      partsMarkupPercent: 35,
      suppliesFlatCents: 1_200,
      taxPercent: 8.25,
      taxedCharges: ['parts', 'shipping', 'supplies'],
    });
    for (const number of [1, 2, 3, 4]) await this.bays.create(tx, `Bay ${number}`);
    await this.catalog.write(tx);
    await this.floor.furnish(tx);
  }

  private async hire(tx: Tx, tokenPrefix: string): Promise<Map<string, string>> {
    const ids = new Map<string, string>();
    for (const [key, { name, role, persona }] of Object.entries(PEOPLE)) {
      const email = `${name.split(' ')[0]}@northgate.example.test`;
      const { id } = await this.staff.create(tx, { name, email, roles: [role] });
      if (persona)
        await this.tokens.issue(tx, { staffId: id }, 'Demo', `${tokenPrefix}-${persona}`);
      ids.set(key, id);
    }
    return ids;
  }
}
