import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Shop } from '../../generated/prisma/client.js';
import { Settings } from '../../platform/config/settings.js';
import { type Caller, Clock, Database } from '../../platform/index.js';
import { SpendingRequestsService } from '../confirmations/index.js';
import { customerCaller, isServed, staffCaller, visitorCaller, WITH_ACCESS } from './callers.js';

/** Whom a session or a linked host stands for. Exactly one is set. */
export interface Holder {
  staffId?: string | null;
  loginId?: string | null;
}

/** Reads a person's standing afresh, so that a change holds from their next request. */
@Injectable()
export class CallersService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly spendingRequests: SpendingRequestsService,
  ) {}

  onModuleInit(): void {
    this.spendingRequests.useCallers((staffId) => this.ofStaff(staffId));
  }

  async of({ staffId, loginId }: Holder): Promise<Caller | undefined> {
    if (staffId) return this.ofStaff(staffId);
    return loginId ? this.ofLogin(loginId) : undefined;
  }

  async servedShop(id: string): Promise<Shop | undefined> {
    const shop = await this.database.unscoped.shop.findUnique({ where: { id } });
    return shop && isServed(shop, this.settings) ? shop : undefined;
  }

  servedShops(): Promise<Shop[]> {
    return this.database.unscoped.shop.findMany({
      where: { isDemo: this.settings.mode === 'demo' },
      orderBy: { name: 'asc' },
    });
  }

  /** A session in another shop must no longer be able to switch to this one. */
  async withdrawProof(staffId: string): Promise<void> {
    await this.database.unscoped.$executeRaw`
      UPDATE "Session" SET "provenStaffIds" = array_remove("provenStaffIds", ${staffId}::uuid)
      WHERE ${staffId}::uuid = ANY("provenStaffIds")`;
  }

  private async ofStaff(id: string): Promise<Caller | undefined> {
    const staff = await this.database.unscoped.staffMember.findUnique({
      where: { id },
      include: WITH_ACCESS,
    });
    return staff && isServed(staff.shop, this.settings)
      ? staffCaller(staff, this.clock.now())
      : undefined;
  }

  private async ofLogin(id: string): Promise<Caller | undefined> {
    const login = await this.database.unscoped.customerLogin.findUnique({
      where: { id },
      include: { customer: true },
    });
    const shop = login && (await this.servedShop(login.shopId));
    if (!login || !shop) return undefined;
    if (login.customer) return customerCaller(login.customer, shop);
    return { ...visitorCaller(login.id, login.label, shop), awaitsPairing: true };
  }
}
