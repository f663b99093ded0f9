import type { Customer, Prisma, Shop } from '../../generated/prisma/client.js';
import type { Caller } from '../../platform/index.js';
import { CUSTOMER_PERMISSIONS, limitOfRoles, liveRoles, ROLE_PERMISSIONS } from './roles.js';

export const WITH_ACCESS = { grants: true, shop: { include: { spendingLimits: true } } } as const;

export type StaffWithAccess = Prisma.StaffMemberGetPayload<{ include: typeof WITH_ACCESS }>;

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
