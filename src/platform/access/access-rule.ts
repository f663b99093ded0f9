import { type CustomDecorator, SetMetadata } from '@nestjs/common';
import type { Permission } from './permissions.js';

export const ACCESS_RULE = Symbol('access rule');

export type AccessRule = Permission | 'public';

/** Every tool, resolver and route needs one of these, or the guard refuses it. */
export function Allow(rule: AccessRule): CustomDecorator<symbol> {
  return SetMetadata(ACCESS_RULE, rule);
}

export function accessRuleOf(handler: object): AccessRule | undefined {
  return Reflect.getMetadata(ACCESS_RULE, handler) as AccessRule | undefined;
}
