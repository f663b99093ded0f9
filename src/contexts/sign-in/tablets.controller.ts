import { Controller, Get, HttpCode, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Allow, Database } from '../../platform/index.js';
import { parseInput } from '../../platform/validation/parse-input.js';
import { BrowserSessions, requirePassword } from './browser-sessions.js';
import { Cookies } from './cookies.js';
import { OwnPagesGuard } from './own-pages.guard.js';
import { EnrollRequest, PinRequest, SetPinRequest } from './sign-in.schemas.js';
import { TabletsService, type TabletView } from './tablets.service.js';

// The longest that browsers keep a cookie.
const ENROLMENT_LIFE = { days: 400 };

@Controller('auth')
@UseGuards(OwnPagesGuard)
export class TabletsController {
  constructor(
    private readonly database: Database,
    private readonly browsers: BrowserSessions,
    private readonly cookies: Cookies,
    private readonly tablets: TabletsService,
  ) {}

  /** Signs the administrator out, since the device is shared from now on. */
  @Post('tablet/enroll')
  @Allow('people:manage')
  async enroll(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { caller } = this.browsers.of(request);
    const { name } = parseInput(EnrollRequest, request.body);
    const token = await this.database.transact(caller, (tx) => this.tablets.enroll(tx, name));
    this.cookies.write(response, 'tablet', token, ENROLMENT_LIFE);
    await this.browsers.end(request, response, 'staff');
    response.sendStatus(204);
  }

  @Get('tablet')
  @Allow('public')
  async people(@Req() request: Request): Promise<TabletView> {
    return this.tablets.view(await this.tablets.require(request));
  }

  @Post('tablet/sign-in')
  @Allow('public')
  async signIn(@Req() request: Request, @Res() response: Response): Promise<void> {
    const tablet = await this.tablets.require(request);
    const { staffId, pin } = parseInput(PinRequest, request.body);
    await this.tablets.checkPin(tablet, staffId, pin);
    await this.browsers.start(request, response, { staffId, tabletId: tablet.id });
    response.sendStatus(204);
  }

  @Post('pin')
  @HttpCode(204)
  @Allow('shop:read')
  setPin(@Req() request: Request): Promise<void> {
    const signedIn = this.browsers.of(request);
    requirePassword(signedIn);
    const { caller } = signedIn;
    return this.tablets.setPin(caller, caller.id, parseInput(SetPinRequest, request.body).pin);
  }
}
