import { All, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { RateLimiter } from '../../platform/access/rate-limiter.js';
import { Settings } from '../../platform/config/settings.js';
import { Allow } from '../../platform/index.js';
import { AuthorizationServer } from './authorization-server.js';
import { resourceMetadata, type ResourceMetadata } from './resources.js';

const RESOURCE_METADATA = '.well-known/oauth-protected-resource';

@Controller()
export class OauthController {
  constructor(
    private readonly settings: Settings,
    private readonly rateLimiter: RateLimiter,
    private readonly server: AuthorizationServer,
  ) {}

  @Get(`${RESOURCE_METADATA}/mcp`)
  @Allow('public')
  staffResource(): ResourceMetadata {
    return resourceMetadata('staff', this.settings.publicUrl);
  }

  /** Alexa+ reads only the root form. */
  @Get([RESOURCE_METADATA, `${RESOURCE_METADATA}/customer/mcp`])
  @Allow('public')
  customerResource(): ResourceMetadata {
    return resourceMetadata('customer', this.settings.publicUrl);
  }

  @Post('oauth/register')
  @Allow('public')
  async register(@Req() request: Request, @Res() response: Response): Promise<void> {
    await this.rateLimiter.countSignInStep(request);
    await this.server.serve(request, response);
  }

  @All([
    '.well-known/oauth-authorization-server',
    '.well-known/openid-configuration',
    'oauth/authorize',
    'oauth/authorize/:id',
    'oauth/token',
    'oauth/revoke',
    'oauth/jwks',
  ])
  @Allow('public')
  serve(@Req() request: Request, @Res() response: Response): Promise<void> {
    return this.server.serve(request, response);
  }
}
