import { z } from 'zod';
import { LeadStage } from '../../generated/prisma/client.js';
import { instant } from '../../platform/validation/fields.js';
import { QueueOutput } from '../front-desk/index.js';
import { BRIEFING_TOPICS } from './first-thing.js';

const TakingsOutput = z.object({
  from: z.string(),
  to: z.string(),
  salesCents: z.number().describe('Invoices and showroom sales, without tax'),
  invoices: z.number(),
  unitsSold: z.number(),
});

export const BookingsOutput = z.object({
  date: z.string(),
  bookedPercent: z.number().nullable().describe("Of the bays' open hours. Null on a closed day."),
  items: z.array(
    z.object({
      kind: z.enum(['repair', 'test_ride']),
      start: instant,
      end: instant,
      customerName: z.string(),
      subject: z.string(),
      bayName: z.string().nullable(),
      workOrderNumber: z.string().nullable(),
    }),
  ),
});

export const SalesInsightsOutput = z.object({
  days: z.number(),
  current: TakingsOutput,
  previous: TakingsOutput,
  changePercent: z.number().nullable(),
  bestSellers: z.array(z.object({ name: z.string(), units: z.number(), salesCents: z.number() })),
  currency: z.string(),
});

export const FunnelOutput = z.object({
  stages: z.array(z.object({ stage: z.enum(LeadStage), count: z.number() })),
  open: z.number(),
  wonPercent: z.number().nullable().describe('Of those won or lost'),
  cold: z.number(),
  coldLeads: z
    .array(
      z.object({ id: z.string(), name: z.string(), phone: z.string(), lastActivityAt: instant }),
    )
    .describe('The ten that have waited longest'),
});

export const RoadsideOutput = z.object({
  lastWeek: z.number(),
  usual: z.number().nullable().describe('Calls a week. Null with too little history.'),
  unusual: z.boolean(),
  open: z.number(),
  weeks: z.array(z.number()).describe('Oldest first'),
});

export const BriefingOutput = z.object({
  date: z.string(),
  bookings: BookingsOutput,
  queue: QueueOutput,
  approvals: z.object({ estimates: z.number(), purchases: z.number() }),
  sales: SalesInsightsOutput,
  funnel: FunnelOutput,
  roadside: RoadsideOutput,
  first: z
    .object({ topic: z.enum(BRIEFING_TOPICS), action: z.string() })
    .describe('The one thing to do first'),
});
