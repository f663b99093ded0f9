import type { Customer, Prisma, Shop } from '../../generated/prisma/client.js';
import type { Settings } from '../../platform/config/settings.js';
import type { Caller } from '../../platform/index.js';
import { CUSTOMER_PERMISSIONS, limitOfRoles, liveRoles, ROLE_PERMISSIONS } from './roles.js';

export const WITH_ACCESS = { grants: true, shop: { include: { spendingLimits: true } } } as const;

export type StaffWithAccess = Prisma.StaffMemberGetPayload<{ include: typeof WITH_ACCESS }>;

/** Demo credentials are public, so they work only under the demo command. */
export function isServed(shop: Shop, settings: Settings): boolean {
  return shop.isDemo === (settings.mode === 'demo');
}

/** A deactivated person is nobody. One with no role may do nothing. */
export function staffCaller(staff: StaffWithAccess, now: Date): Caller | undefined {
  if (!staff.active) return undefined;

  const { spendingLimits, ...shop } = staff.shop;
  const roles = liveRoles(staff.grants, now);
  return {
    kind: 'staff',
    id: staff.id,
    name: staff.name,
    shop,
    permissions: new Set(roles.flatMap((role) => ROLE_PERMISSIONS[role])),
    spendingLimitCents: limitOfRoles(roles, spendingLimits),
  };
}

export function customerCaller(customer: Customer, shop: Shop): Caller {
  return {
    kind: 'customer',
    id: customer.id,
    name: customer.name,
    shop,
    permissions: new Set(CUSTOMER_PERMISSIONS),
    spendingLimitCents: 0,
  };
}

/** Someone who sees only what the shop shows to all. */
export function visitorCaller(id: string, name: string, shop: Shop): Caller {
  return {
    kind: 'visitor',
    id,
    name,
    shop,
    permissions: new Set(['storefront:read', 'storefront:inquire', 'assistant:use']),
    spendingLimitCents: 0,
  };
}
