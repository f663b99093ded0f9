import type { StreamableFile } from '@nestjs/common';
import { Body, Controller, Get, Header, Headers, HttpCode, HttpStatus, Post } from '@nestjs/common';
import type { z } from 'zod';
import type { ApprovalLink } from '../../generated/prisma/client.js';
import { IdParam } from '../../platform/http/files.js';
import { Allow, Database, type Tx } from '../../platform/index.js';
import { parseInput } from '../../platform/validation/parse-input.js';
import { ApprovalLinksService } from '../approvals/index.js';
import { TotalsOutput } from '../estimates/index.js';
import { OnlineDecisionsService } from './online-decisions.service.js';
import { PortalFilesService } from './portal-files.service.js';
import { PortalPagesService } from './portal-pages.service.js';
import { Choice, type LinkPage, SignedChoice } from './portal.schemas.js';

const Token = (): ParameterDecorator => Headers('x-approval-token');

/** Public, because a link is no credential to the guard: it opens these routes and no others. */
@Controller('portal/api/link')
export class ApprovalLinkController {
  constructor(
    private readonly database: Database,
    private readonly links: ApprovalLinksService,
    private readonly pages: PortalPagesService,
    private readonly decisions: OnlineDecisionsService,
    private readonly files: PortalFilesService,
  ) {}

  /** Changes nothing, since mail scanners open links too. */
  @Get()
  @Header('Cache-Control', 'no-store')
  @Allow('public')
  open(@Token() token?: string): Promise<LinkPage> {
    return this.withLink(token, (tx, link) => this.pages.link(tx, link));
  }

  @Post('total')
  @HttpCode(HttpStatus.OK)
  @Allow('public')
  total(@Body() body: unknown, @Token() token?: string): Promise<z.output<typeof TotalsOutput>> {
    return this.withLink(token, async (tx, link) => {
      const repair = await this.pages.repairBehind(tx, link);
      return TotalsOutput.parse(await this.decisions.total(tx, repair, parseInput(Choice, body)));
    });
  }

  @Post('decision')
  @HttpCode(HttpStatus.NO_CONTENT)
  @Allow('public')
  decide(@Body() body: unknown, @Token() token?: string): Promise<void> {
    return this.withLink(token, async (tx, link) => {
      const repair = await this.pages.repairBehind(tx, link);
      await this.decisions.decide(tx, repair, parseInput(SignedChoice, body), link.contact);
    });
  }

  @Get('photos/:id')
  @Header('Cache-Control', 'no-store')
  @Allow('public')
  async photo(@IdParam() id: string, @Token() token?: string): Promise<StreamableFile> {
    const { link, caller } = await this.links.holderOf(token ?? '');
    return this.files.photo(caller, (tx) => this.pages.repairBehind(tx, link), id);
  }

  @Get('estimate.pdf')
  @Header('Cache-Control', 'no-store')
  @Allow('public')
  async estimatePdf(@Token() token?: string): Promise<StreamableFile> {
    const { link, caller } = await this.links.holderOf(token ?? '');
    return this.files.estimatePdf(caller, (tx) => this.pages.repairBehind(tx, link));
  }

  private async withLink<Result>(
    token: string | undefined,
    work: (tx: Tx, link: ApprovalLink) => Promise<Result>,
  ): Promise<Result> {
    const { link, caller } = await this.links.holderOf(token ?? '');
    return this.database.transact(caller, (tx) => work(tx, link));
  }
}
