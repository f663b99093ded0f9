import { Body, Controller, HttpCode, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Allow, type Caller, found } from '../../platform/index.js';
import { parseInput } from '../../platform/validation/parse-input.js';
import { normaliseEmail } from '../customers/index.js';
import { BrowserSessions } from './browser-sessions.js';
import { FirstShopService } from './first-shop.service.js';
import { OwnPagesGuard } from './own-pages.guard.js';
import { type Invitee, PasswordLinksService } from './password-links.service.js';
import { PasswordsService } from './passwords.service.js';
import {
  ChangePasswordRequest,
  ChoosePasswordRequest,
  EmailRequest,
  FirstShopRequest,
  LinkRequest,
  SignInRequest,
  SwitchShopRequest,
} from './sign-in.schemas.js';
import { TabletsService } from './tablets.service.js';

@Controller('auth')
@UseGuards(OwnPagesGuard)
export class PasswordsController {
  constructor(
    private readonly browsers: BrowserSessions,
    private readonly firstShop: FirstShopService,
    private readonly passwords: PasswordsService,
    private readonly links: PasswordLinksService,
    private readonly tablets: TabletsService,
  ) {}

  @Post('set-up')
  @Allow('public')
  async setUp(@Req() request: Request, @Res() response: Response): Promise<void> {
    const staffId = await this.firstShop.setUp(parseInput(FirstShopRequest, request.body));
    await this.browsers.start(request, response, { staffId });
    response.sendStatus(204);
  }

  @Post('sign-in')
  @Allow('public')
  async signIn(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { shopId } = parseInput(SignInRequest, request.body);
    const members = await this.passwords.authenticate(request);
    const tablet = await this.tablets.find(request);
    const onTablet = members.find(({ shop }) => shop.id === tablet?.shopId);
    await this.enterShop(request, response, members, shopId ?? onTablet?.shop.id);
  }

  @Post('switch-shop')
  @Allow('shop:read')
  async switchShop(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { shopId } = parseInput(SwitchShopRequest, request.body);
    const members = await this.passwords.membersOf(this.browsers.of(request).provenStaffIds);
    await this.enterShop(request, response, members, shopId);
  }

  @Post('forgot-password')
  @HttpCode(204)
  @Allow('public')
  forgotPassword(@Body() body: unknown): Promise<void> {
    return this.links.emailReset(normaliseEmail(parseInput(EmailRequest, body).email));
  }

  @Post('password-link')
  @HttpCode(200)
  @Allow('public')
  readLink(@Body() body: unknown): Promise<Invitee> {
    return this.links.inviteeOf(parseInput(LinkRequest, body).token);
  }

  @Post('choose-password')
  @Allow('public')
  async choosePassword(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { token, password } = parseInput(ChoosePasswordRequest, request.body);
    const staffId = await this.links.choosePassword(token, password);
    await this.browsers.start(request, response, { staffId, provenStaffIds: [staffId] });
    response.sendStatus(204);
  }

  @Post('change-password')
  @Allow('shop:read')
  async changePassword(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { password, newPassword } = parseInput(ChangePasswordRequest, request.body);
    const signedIn = this.browsers.of(request);
    await this.passwords.change(signedIn, password, newPassword);
    const { staffId, tabletId, provenStaffIds } = signedIn;
    await this.browsers.start(request, response, { staffId, tabletId, provenStaffIds });
    response.sendStatus(204);
  }

  private async enterShop(
    request: Request,
    response: Response,
    members: Caller[],
    shopId?: string,
  ): Promise<void> {
    const member = found(
      members.find(({ shop }) => !shopId || shop.id === shopId),
      'shop',
    );
    const provenStaffIds = members.map(({ id }) => id);
    await this.browsers.start(request, response, { staffId: member.id, provenStaffIds });
    response.sendStatus(204);
  }
}
