import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { DomainError } from '../errors/domain-error.js';
import { isSwitchedOn, toolDefinitionOf } from '../mcp/tool-definition.js';
import { accessRuleOf } from './access-rule.js';
import { Authenticator } from './authenticator.js';
import { requirePermission } from './caller.js';
import { requireWithin } from './narrowing.js';
import { RateLimiter } from './rate-limiter.js';
import { pathOf, requestOf } from './request-of.js';

/** The one guard for GraphQL, MCP and HTTP. An operation with no rule is refused. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly rateLimiter: RateLimiter,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = accessRuleOf(context.getHandler());
    if (!rule) throw new DomainError('PERMISSION_DENIED', 'This operation is open to nobody.');

    const request = requestOf(context);
    if (rule === 'public') {
      // A load balancer that is refused would take the server out of service.
      if (pathOf(request) !== '/health') await this.rateLimiter.countAddress(request);
      return true;
    }

    const caller = await this.authenticator.authenticate(request);
    requirePermission(caller, rule);
    const tool = toolDefinitionOf(context.getHandler());
    if (tool && !isSwitchedOn(tool, caller.shop))
      throw new DomainError(
        'PERMISSION_DENIED',
        `${caller.shop.name} doesn't offer that here. Please call the shop.`,
      );
    if (caller.narrowing) requireWithin(caller.narrowing, context);
    return true;
  }
}
