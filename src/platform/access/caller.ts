import type { Shop } from '../../generated/prisma/client.js';
import { DomainError } from '../errors/domain-error.js';
import { type Permission, PERMISSIONS } from './permissions.js';

/** Who acts, with which permissions, in which shop. Built afresh for each request. */
export interface Caller {
  kind: 'staff' | 'customer' | 'visitor' | 'system';
  /** A staff member's or a customer's id. */
  id: string;
  name: string;
  shop: Shop;
  permissions: ReadonlySet<Permission>;
  /** The most this caller may commit the shop to in one confirmation. Null is no limit. */
  spendingLimitCents: number | null;
  /** What the rate limit counts against. */
  credentialId?: string;
  /** When an API token expires. Nothing that it issues may last longer. */
  credentialEndsAt?: Date | null;
  /** Set when the credential allows less than its holder may do. */
  narrowing?: Narrowing;
  /** A visitor who has signed in, but whom the shop hasn't linked to a customer. */
  awaitsPairing?: boolean;
  /** A visitor that is a host calling for nobody yet, and that can link a customer's account. */
  awaitsLinking?: boolean;
  /** Set when the request carries an idempotency key. */
  once?: OnceRequest;
}

export interface Narrowing {
  readOnly: boolean;
  /** Empty means all. */
  toolsets: string[];
}

export interface OnceRequest {
  key: string;
  requestDigest: string;
  /** Becomes true when a transaction has committed the key. */
  claimed: boolean;
}

/** Bayline itself, finishing work that a person has already confirmed, or the server's operator. */
export function systemCaller(shop: Shop): Caller {
  return {
    kind: 'system',
    id: 'system',
    name: 'Bayline',
    shop,
    permissions: new Set(Object.keys(PERMISSIONS) as Permission[]),
    spendingLimitCents: null,
  };
}

export function requirePermission(caller: Caller, permission: Permission): void {
  if (caller.permissions.has(permission)) return;
  if (caller.awaitsPairing) {
    throw new DomainError(
      'PERMISSION_DENIED',
      `Your account isn't linked to your records at ${caller.shop.name} yet. Ask the shop for a pairing code, and enter it on their website.`,
      { recovery: ['Enter the pairing code at /account/pair.'] },
    );
  }
  throw new DomainError('PERMISSION_DENIED', "You don't have permission to do that.", {
    recovery: ['Ask a colleague who does, or ask an administrator for the role.'],
  });
}
