import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { DurationLike } from 'luxon';
import type { Prisma, Session } from '../../generated/prisma/client.js';
import { isLastUseStale } from '../../platform/access/last-use.js';
import { after } from '../../platform/clock/shop-time.js';
import type { PageArgs } from '../../platform/graphql/paging.js';
import {
  type Caller,
  Clock,
  Database,
  found,
  mapPage,
  type Page,
  paginate,
  type Tx,
} from '../../platform/index.js';
import { Sweeps } from '../../platform/jobs/sweeps.js';
import { newToken, sha256 } from '../../platform/secrets/digests.js';
import type { Holder } from '../identity/index.js';

export interface SessionTerms extends Holder {
  tabletId?: string | null;
  provenStaffIds?: string[];
  userAgent?: string;
}

export type ListedSession = Session & { name?: string; current: boolean };

export function lifeOf({ tabletId }: SessionTerms): DurationLike {
  // A tablet is shared, so a session on it lasts one shift.
  return tabletId ? { hours: 12 } : { days: 30 };
}

/** Whose sessions and linked hosts a caller may see and end. */
export function ownUnlessAdministrator(caller: Caller): { staffId?: string } {
  return caller.permissions.has('people:manage') ? {} : { staffId: caller.id };
}

@Injectable()
export class SessionsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly sweeps: Sweeps,
  ) {}

  onModuleInit(): void {
    this.sweeps.every({ hours: 1 }, 'sessions', async () => {
      const where = { expiresAt: { lte: this.clock.now() } };
      await this.database.unscoped.session.deleteMany({ where });
      await this.database.unscoped.signInLink.deleteMany({ where });
      await this.database.unscoped.pairingCode.deleteMany({ where });
    });
  }

  async start(tx: Tx, terms: SessionTerms): Promise<string> {
    const token = newToken('session');
    const { id } = await tx.db.session.create({
      data: {
        ...terms,
        tokenHash: sha256(token),
        createdAt: tx.now,
        lastUsedAt: tx.now,
        expiresAt: after(tx.now, lifeOf(terms)),
      },
    });
    tx.record({
      action: 'session.started',
      summary: `${tx.caller.name} signed in`,
      details: { id, tabletId: terms.tabletId },
    });
    return token;
  }

  async findLive(token: string): Promise<Session | undefined> {
    const now = this.clock.now();
    const { session: sessions } = this.database.unscoped;
    const session = await sessions.findUnique({ where: { tokenHash: sha256(token) } });
    if (!session || session.expiresAt <= now) return undefined;

    if (isLastUseStale(session.lastUsedAt, now)) {
      await sessions.updateMany({ where: { id: session.id }, data: { lastUsedAt: now } });
    }
    return session;
  }

  async list(tx: Tx, args: PageArgs): Promise<Page<ListedSession>> {
    const where = { ...ownUnlessAdministrator(tx.caller), expiresAt: { gt: tx.now } };
    const page = await paginate(args, (window) =>
      tx.db.session.findMany({
        ...window,
        where,
        include: { staff: true, login: true },
        orderBy: { id: 'desc' },
      }),
    );
    return mapPage(page, ({ staff, login, ...session }) => ({
      ...session,
      name: staff?.name ?? login?.label,
      current: session.id === tx.caller.credentialId,
    }));
  }

  async revoke(tx: Tx, id: string): Promise<void> {
    const where = { id, ...ownUnlessAdministrator(tx.caller) };
    found(await tx.db.session.findFirst({ where }), 'session');
    await this.end(tx, where);
  }

  async end(tx: Tx, where: Prisma.SessionWhereInput): Promise<void> {
    const { count } = await tx.db.session.deleteMany({ where });
    if (count === 0) return;
    const summary = count === 1 ? 'Ended a session' : `Ended ${count} sessions`;
    tx.record({ action: 'session.ended', summary, details: where });
  }
}
