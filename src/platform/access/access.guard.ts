import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { DomainError } from '../errors/domain-error.js';
import { accessRuleOf } from './access-rule.js';
import { Authenticator } from './authenticator.js';
import { requirePermission } from './caller.js';
import { requestOf } from './request-of.js';

/** The one guard for GraphQL, MCP and HTTP. An operation with no rule is refused. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly authenticator: Authenticator) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = accessRuleOf(context.getHandler());
    if (!rule) throw new DomainError('PERMISSION_DENIED', 'This operation is open to nobody.');
    if (rule === 'public') return true;

    const caller = await this.authenticator.authenticate(requestOf(context));
    requirePermission(caller, rule);
    return true;
  }
}
