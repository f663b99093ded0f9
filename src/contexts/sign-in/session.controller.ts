import { Controller, Get, HttpCode, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Shop } from '../../generated/prisma/client.js';
import { Settings } from '../../platform/config/settings.js';
import { Allow, Database } from '../../platform/index.js';
import { CallersService } from '../identity/index.js';
import { OutboxService } from '../messaging/index.js';
import { BrowserSessions, type SignedIn } from './browser-sessions.js';
import { FirstShopService } from './first-shop.service.js';
import { OwnPagesGuard } from './own-pages.guard.js';
import { type PageToken, PageTokens } from './page-tokens.js';
import { PasswordsService } from './passwords.service.js';
import { TabletsService } from './tablets.service.js';

type NamedShop = Pick<Shop, 'id' | 'name'>;

interface PersonView {
  id: string;
  name: string;
  csrfToken: string;
  shop: NamedShop & Pick<Shop, 'timeZone' | 'locale' | 'currency'>;
}

interface SessionView {
  staff: (PersonView & { permissions: string[]; shops: NamedShop[] }) | null;
  customer:
    (PersonView & { linked: boolean; toolsets: string[]; serviceCategories: string[] }) | null;
  tablet: { name: string } | null;
  isDemo: boolean;
  needsSetUp: boolean;
}

@Controller('auth')
@UseGuards(OwnPagesGuard)
export class SessionController {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly callers: CallersService,
    private readonly outbox: OutboxService,
    private readonly browsers: BrowserSessions,
    private readonly pageTokens: PageTokens,
    private readonly passwords: PasswordsService,
    private readonly tablets: TabletsService,
    private readonly firstShop: FirstShopService,
  ) {}

  @Get('session')
  @Allow('public')
  async session(@Req() request: Request): Promise<SessionView> {
    const staff = await this.browsers.find(request, 'staff');
    const customer = await this.browsers.find(request, 'customer');
    const tablet = await this.tablets.find(request);
    return {
      // Someone whose last role has gone can do nothing, so pages treat them as signed out.
      staff: staff?.caller.permissions.size ? await this.staffView(staff) : null,
      customer: customer
        ? {
            ...personView(customer),
            linked: !customer.caller.awaitsPairing,
            toolsets: customer.caller.shop.customerToolsets,
            serviceCategories: customer.caller.shop.serviceCategories,
          }
        : null,
      tablet: tablet ? { name: tablet.name } : null,
      isDemo: this.settings.mode === 'demo',
      needsSetUp: !staff && !customer && (await this.firstShop.isNeeded()),
    };
  }

  /** The shops that a customer can sign in to, and how. */
  @Get('shops')
  @Allow('public')
  async shops(): Promise<{ items: (NamedShop & { email: boolean; amazon: boolean })[] }> {
    const profiles = await this.database.unscoped.amazonProfile.findMany({
      select: { shopId: true },
    });
    const items = (await this.callers.servedShops()).map(({ id, name }) => ({
      id,
      name,
      email: this.outbox.canEmail,
      amazon: profiles.some(({ shopId }) => shopId === id),
    }));
    return { items };
  }

  @Post('page-token')
  @HttpCode(200)
  @Allow('shop:read')
  pageToken(@Req() request: Request): PageToken {
    return this.pageTokens.issue(this.browsers.of(request));
  }

  /** Public, so that it also works for someone whose session or role has already ended. */
  @Post('sign-out')
  @Allow('public')
  async signOut(@Req() request: Request, @Res() response: Response): Promise<void> {
    await this.browsers.end(request, response, 'staff');
    response.sendStatus(204);
  }

  private async staffView(signedIn: SignedIn): Promise<SessionView['staff']> {
    const shops = await this.passwords.shopsOf(signedIn.caller, signedIn.provenStaffIds);
    return {
      ...personView(signedIn),
      permissions: [...signedIn.caller.permissions],
      shops: shops.map(({ id, name }) => ({ id, name })),
    };
  }
}

function personView({ caller, csrfToken }: SignedIn): PersonView {
  const { id, name, timeZone, locale, currency } = caller.shop;
  return {
    id: caller.id,
    name: caller.name,
    csrfToken,
    shop: { id, name, timeZone, locale, currency },
  };
}
