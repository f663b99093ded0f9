import type { Role, RoleGrant } from '../../generated/prisma/client.js';
import type { Permission } from '../../platform/index.js';

const TECHNICIAN: Permission[] = [
  'shop:read',
  'work-orders:read',
  'work-orders:write',
  'estimates:write',
  'orders:place',
  'schedule:write',
  'assistant:use',
];

const SERVICE_ADVISOR: Permission[] = [
  ...TECHNICIAN,
  'work-orders:all',
  'work-orders:manage',
  'customers:read',
  'customers:write',
  'consent:record',
  'orders:manage',
  'catalog:write',
  'front-desk:work',
  'tasks:work',
  'invoices:write',
];

const MANAGER: Permission[] = [
  ...SERVICE_ADVISOR,
  'customers:manage',
  'invoices:void',
  'time:correct',
  'reports:read',
  'books:close',
  'workflows:run',
  'ledger:read',
];

const ADMINISTRATOR: Permission[] = [
  ...MANAGER,
  'settings:write',
  'people:manage',
  'records:transfer',
  'backups:manage',
];

export const ROLE_PERMISSIONS: Record<Role, Permission[]> = {
  technician: TECHNICIAN,
  service_advisor: SERVICE_ADVISOR,
  manager: MANAGER,
  administrator: ADMINISTRATOR,
};

export const CUSTOMER_PERMISSIONS: Permission[] = [
  'storefront:read',
  'storefront:inquire',
  'own-repairs:read',
  'own-repairs:decide',
  'own-requests:write',
  'assistant:use',
];

/** What the shop pays a supplier, in minor units. Null is no limit. */
const DEFAULT_LIMITS: Record<Role, number | null> = {
  technician: 50_000,
  service_advisor: 250_000,
  manager: null,
  administrator: null,
};

export interface RoleLimit {
  role: Role;
  limitCents: number | null;
}

export function limitOfRole(role: Role, shopLimits: RoleLimit[]): number | null {
  const own = shopLimits.find((limit) => limit.role === role);
  return own ? own.limitCents : DEFAULT_LIMITS[role];
}

/** The highest limit among a person's roles. */
export function limitOfRoles(roles: Role[], shopLimits: RoleLimit[]): number | null {
  const highest = Math.max(0, ...roles.map((role) => limitOfRole(role, shopLimits) ?? Infinity));
  return Number.isFinite(highest) ? highest : null;
}

export function liveRoles(grants: Grant[], now: Date): Role[] {
  return grants.filter(({ endsAt }) => !endsAt || endsAt > now).map(({ role }) => role);
}

export type Grant = Pick<RoleGrant, 'role' | 'endsAt'>;

/** Whether one grant allows all that another does, for at least as long. */
export function covers(held: Grant, wanted: Grant): boolean {
  const outlasts = !held.endsAt || (wanted.endsAt !== null && wanted.endsAt <= held.endsAt);
  return (
    outlasts &&
    ROLE_PERMISSIONS[wanted.role].every((permission) =>
      ROLE_PERMISSIONS[held.role].includes(permission),
    )
  );
}
