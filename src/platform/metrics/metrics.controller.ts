import { Controller, Get, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Allow } from '../access/access-rule.js';
import { Settings } from '../config/settings.js';
import { DomainError } from '../errors/domain-error.js';
import { sha256 } from '../secrets/digests.js';
import { Metrics } from './metrics.js';

/** The figures cover every shop, so the token is the operator's and no shop's credential will do. */
@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly settings: Settings,
    private readonly metrics: Metrics,
  ) {}

  @Get()
  @Allow('public')
  async scrape(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { metricsToken } = this.settings;
    // Comparing digests tells a stranger nothing by its timing.
    if (
      !metricsToken ||
      sha256(request.headers.authorization ?? '') !== sha256(`Bearer ${metricsToken}`)
    ) {
      throw new DomainError('UNAUTHENTICATED', 'Send BAYLINE_METRICS_TOKEN as a bearer token.');
    }
    const { type, text } = await this.metrics.scrape();
    response.type(type).send(text);
  }
}
