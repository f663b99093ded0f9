import { Injectable } from '@nestjs/common';
import { LeadStage, type Lead } from '../../generated/prisma/client.js';
import { addDays, after, shopDate } from '../../platform/clock/shop-time.js';
import { type Tx } from '../../platform/index.js';
import { sum } from '../../platform/money/cents.js';
import { coldLeads, nameOfVariant } from '../sales/index.js';
import { percentage } from './performance.service.js';
import { during, type Period } from './period.js';
import { SalesService } from './sales.service.js';
import { compareWithHistory } from './unusual.js';

export interface Takings extends Period {
  salesCents: number;
  invoices: number;
  unitsSold: number;
}

export interface SalesInsights {
  days: number;
  current: Takings;
  previous: Takings;
  changePercent: number | null;
  bestSellers: { name: string; units: number; salesCents: number }[];
  currency: string;
}

export interface Funnel {
  stages: { stage: LeadStage; count: number }[];
  open: number;
  wonPercent: number | null;
  cold: number;
  coldLeads: Lead[];
}

export interface RoadsideActivity {
  lastWeek: number;
  usual: number | null;
  unusual: boolean;
  open: number;
  weeks: number[];
}

const WEEKS_OF_HISTORY = 8;
const WEEK_MS = 7 * 86_400_000;
const MOST_LISTED = 10;

@Injectable()
export class InsightsService {
  constructor(private readonly invoiced: SalesService) {}

  /** So many days up to today, against as many before them. Invoices and showroom sales both count, without tax. */
  async sales(tx: Tx, days: number): Promise<SalesInsights> {
    const endingOn = (to: string): Period => ({ from: addDays(to, 1 - days), to });
    const today = shopDate(tx.now, tx.shop);
    const current = await this.takings(tx, endingOn(today));
    const previous = await this.takings(tx, endingOn(addDays(today, -days)));
    const sold = await tx.db.showroomSale.groupBy({
      by: ['variantId'],
      where: { soldAt: during(current, tx.shop) },
      _count: true,
      _sum: { amountCents: true },
      orderBy: { _sum: { amountCents: 'desc' } },
    });
    const variants = await tx.db.variant.findMany({ include: { product: true } });
    const bestSellers = sold.flatMap(({ variantId, _count, _sum }) =>
      variants
        .filter(({ id }) => id === variantId)
        .map((variant) => ({
          name: nameOfVariant(variant),
          units: _count,
          salesCents: _sum.amountCents ?? 0,
        })),
    );
    return {
      days,
      current,
      previous,
      bestSellers,
      changePercent: percentage(current.salesCents - previous.salesCents, previous.salesCents),
      currency: tx.shop.currency,
    };
  }

  async takings(tx: Tx, period: Period): Promise<Takings> {
    const { salesCents, invoices } = await this.invoiced.totals(tx, period);
    const showroom = await tx.db.showroomSale.aggregate({
      where: { soldAt: during(period, tx.shop) },
      _count: true,
      _sum: { amountCents: true },
    });
    return {
      ...period,
      invoices,
      unitsSold: showroom._count,
      salesCents: salesCents + (showroom._sum.amountCents ?? 0),
    };
  }

  async funnel(tx: Tx): Promise<Funnel> {
    const groups = await tx.db.lead.groupBy({ by: ['stage'], _count: true });
    const at = (stage: LeadStage): number =>
      groups.find((group) => group.stage === stage)?._count ?? 0;
    const settled = at('won') + at('lost');
    return {
      stages: Object.values(LeadStage).map((stage) => ({ stage, count: at(stage) })),
      open: sum(groups.map(({ _count }) => _count)) - settled,
      wonPercent: percentage(at('won'), settled),
      cold: await tx.db.lead.count({ where: coldLeads(tx.now) }),
      coldLeads: await tx.db.lead.findMany({
        where: coldLeads(tx.now),
        orderBy: { lastActivityAt: 'asc' },
        take: MOST_LISTED,
      }),
    };
  }

  /** History is the whole weeks since the shop's first request of any kind. */
  async roadside(tx: Tx): Promise<RoadsideActivity> {
    const weeksAgo = (instant: Date): number =>
      Math.max(0, Math.floor((tx.now.getTime() - instant.getTime()) / WEEK_MS));
    const first = await tx.db.serviceRequest.findFirst({ orderBy: { id: 'asc' } });
    const known = Math.min(WEEKS_OF_HISTORY + 1, first ? weeksAgo(first.createdAt) : 0);
    const calls = await tx.db.serviceRequest.findMany({
      where: {
        kind: 'roadside',
        createdAt: { gt: after(tx.now, { weeks: -WEEKS_OF_HISTORY - 1 }) },
      },
      select: { createdAt: true },
    });
    const [lastWeek = 0, ...history] = Array.from(
      { length: Math.max(1, known) },
      (_, ago) => calls.filter(({ createdAt }) => weeksAgo(createdAt) === ago).length,
    );
    const open = await tx.db.serviceRequest.count({ where: { kind: 'roadside', closedAt: null } });
    return {
      ...compareWithHistory(lastWeek, history),
      lastWeek,
      open,
      weeks: [...history.toReversed(), lastWeek],
    };
  }
}
