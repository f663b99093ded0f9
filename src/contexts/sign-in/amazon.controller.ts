import { Controller, Get, Next, Req, Res } from '@nestjs/common';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import passport from 'passport';
import { runStrategies } from '../../platform/access/authenticator.js';
import { after } from '../../platform/clock/shop-time.js';
import { Allow, Clock, Database } from '../../platform/index.js';
import { Log } from '../../platform/logging/log.js';
import { newToken } from '../../platform/secrets/digests.js';
import { SecretBox } from '../../platform/secrets/secret-box.js';
import { parseInput } from '../../platform/validation/parse-input.js';
import { AmazonApi } from './amazon-api.js';
import { AmazonProfilesService } from './amazon-profiles.service.js';
import { AmazonStrategy, type PendingSignIn } from './amazon-strategy.js';
import { BrowserSessions } from './browser-sessions.js';
import { Cookies } from './cookies.js';
import { CustomerLoginsService, type Identity } from './customer-logins.service.js';
import { ShopChoice } from './shop-choice.js';
import { CustomerStart } from './sign-in.schemas.js';

/** Kept in a sealed cookie, which also ties the return to the browser that left. */
interface Trip {
  shopId: string;
  next: string;
  state: string;
  verifier?: string;
  expiresAt: number;
}

const TRIP_LIFE = { minutes: 15 };

@Controller('auth/customer/amazon')
export class AmazonController {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly secrets: SecretBox,
    private readonly cookies: Cookies,
    private readonly shops: ShopChoice,
    private readonly browsers: BrowserSessions,
    private readonly logins: CustomerLoginsService,
    private readonly profiles: AmazonProfilesService,
    private readonly api: AmazonApi,
  ) {}

  @Get()
  @Allow('public')
  async leave(
    @Req() request: Request,
    @Res() response: Response,
    @Next() fail: NextFunction,
  ): Promise<void> {
    const { shopId, next = '/portal' } = parseInput(CustomerStart, request.query);
    const caller = await this.shops.systemCallerIn(shopId);
    const trip: Trip = {
      shopId: caller.shop.id,
      next,
      state: newToken('state'),
      expiresAt: after(this.clock.now(), TRIP_LIFE).getTime(),
    };
    const strategy = new AmazonStrategy(
      this.api,
      await this.profiles.credentialsOf(caller),
      this.pending(trip, response),
    );
    (passport.authenticate(strategy, { session: false }) as RequestHandler)(
      request,
      response,
      fail,
    );
  }

  @Get('return')
  @Allow('public')
  async arrive(@Req() request: Request, @Res() response: Response): Promise<void> {
    const trip = this.secrets.openClaims<Trip>(this.cookies.read(request, 'amazon') ?? '');
    this.cookies.clear(response, 'amazon');
    const isLive = trip && trip.expiresAt > this.clock.now().getTime();
    if (isLive && request.query.code && (await this.signIn(trip, request, response))) {
      return response.redirect(trip.next);
    }
    const retry = new URLSearchParams({
      problem: 'amazon',
      ...(isLive && { shop: trip.shopId, next: trip.next }),
    });
    response.redirect(`/account/customer?${retry.toString()}`);
  }

  private async signIn(trip: Trip, request: Request, response: Response): Promise<boolean> {
    const caller = await this.shops.systemCallerIn(trip.shopId);
    const strategy = new AmazonStrategy(
      this.api,
      await this.profiles.credentialsOf(caller),
      this.pending(trip, response),
    );
    const identity = await runStrategies<Identity>([strategy], request).catch((error: unknown) =>
      this.log.failure('Login with Amazon failed', error),
    );
    if (!identity) return false;

    const login = await this.database.transact(caller, (tx) => this.logins.recognise(tx, identity));
    await this.browsers.start(request, response, { loginId: login.id });
    return true;
  }

  private pending(trip: Trip, response: Response): PendingSignIn {
    return {
      remember: (verifier) => {
        this.cookies.write(
          response,
          'amazon',
          this.secrets.seal(JSON.stringify({ ...trip, verifier })),
          TRIP_LIFE,
        );
        return trip.state;
      },
      verifierOf: (state) => (state === trip.state ? trip.verifier : undefined),
    };
  }
}
