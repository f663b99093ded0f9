import { Injectable } from '@nestjs/common';
import { type Tx } from '../../platform/index.js';
import { InsightsService } from './insights.service.js';
import { periodNamed } from './named-periods.js';
import { PerformanceService } from './performance.service.js';
import { during, type Period } from './period.js';
import { ReceivablesService } from './receivables.service.js';
import { SalesService } from './sales.service.js';

export const METRIC_UNITS = {
  sales: 'cents',
  gross_profit: 'cents',
  tax: 'cents',
  average_invoice: 'cents',
  receivables: 'cents',
  invoices: 'count',
  units_sold: 'count',
  work_orders_opened: 'count',
  new_leads: 'count',
  roadside_calls: 'count',
  approval_rate: 'percent',
} as const;

export type MetricName = keyof typeof METRIC_UNITS;

export interface Metric extends Period {
  metric: MetricName;
  value: number | null;
  unit: (typeof METRIC_UNITS)[MetricName];
  currency: string;
}

/** Each figure comes from the report that shows it, so the two can't disagree. */
@Injectable()
export class MetricsService {
  constructor(
    private readonly sales: SalesService,
    private readonly insights: InsightsService,
    private readonly performance: PerformanceService,
    private readonly receivables: ReceivablesService,
  ) {}

  async query(tx: Tx, metric: MetricName, asked: Period): Promise<Metric> {
    // What is owed is known only as it stands.
    const period = metric === 'receivables' ? periodNamed('today', tx) : asked;
    const createdAt = during(period, tx.shop);
    const figures: Record<MetricName, () => Promise<number | null>> = {
      sales: async () => (await this.insights.takings(tx, period)).salesCents,
      units_sold: async () => (await this.insights.takings(tx, period)).unitsSold,
      gross_profit: async () => (await this.sales.totals(tx, period)).grossProfitCents,
      tax: async () => (await this.sales.totals(tx, period)).taxCents,
      invoices: async () => (await this.sales.totals(tx, period)).invoices,
      average_invoice: async () => {
        const { salesCents, invoices } = await this.sales.totals(tx, period);
        return invoices > 0 ? Math.round(salesCents / invoices) : null;
      },
      receivables: async () => (await this.receivables.report(tx)).totalCents,
      approval_rate: async () => (await this.performance.approvalRate(tx, period)).percent,
      work_orders_opened: () => tx.db.workOrder.count({ where: { createdAt } }),
      new_leads: () => tx.db.lead.count({ where: { createdAt } }),
      roadside_calls: () => tx.db.serviceRequest.count({ where: { kind: 'roadside', createdAt } }),
    };
    return {
      ...period,
      metric,
      value: await figures[metric](),
      unit: METRIC_UNITS[metric],
      currency: tx.shop.currency,
    };
  }
}
