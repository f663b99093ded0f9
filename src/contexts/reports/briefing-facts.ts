import type { QueueSummary } from '../front-desk/index.js';
import type { BookingStatus } from './bookings.service.js';
import type { Funnel, RoadsideActivity, SalesInsights } from './insights.service.js';

export interface BriefingFacts {
  bookings: BookingStatus;
  queue: QueueSummary;
  approvals: { estimates: number; purchases: number };
  sales: SalesInsights;
  funnel: Funnel;
  roadside: RoadsideActivity;
}
