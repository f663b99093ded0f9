import { ask } from '../../ui/index.js';

export interface Shop {
  id: string;
  name: string;
  phone?: string | null;
  locale: string;
  currency: string;
  timeZone: string;
}

export interface Totals {
  subtotalCents: number;
  feesCents: number;
  taxCents: number;
  totalCents: number;
}

export interface Line {
  kind: string;
  description: string;
  quantity: number;
  amountCents: number;
  shippingCents: number;
  condition: string | null;
}

export interface Job {
  id: string;
  name: string;
  amountCents: number;
  consent: 'not_requested' | 'pending' | 'approved' | 'declined' | 'expired';
  lines: Line[];
}

export interface Estimate extends Totals {
  repairNumber: string;
  assetName: string;
  revision: number;
  jobs: Job[];
  approvedTotalCents: number;
  beingRevised: boolean;
  canDecide: boolean;
  decisions: { decidedBy: string; approvedTotalCents: number; createdAt: string }[];
  speech: string;
}

export interface RepairSummary {
  repairNumber: string;
  assetName: string;
  complaint: string;
  status: string;
  createdAt: string;
}

export interface Repair extends RepairSummary {
  shop: Shop;
  estimate: Estimate | null;
  appointments: { start: string; end: string }[];
  messages: { id: string; fromShop: boolean; body: string; createdAt: string }[];
  speech: string;
}

/** One repair's routes, reached by a session or by an approval link. */
export class RepairApi {
  constructor(
    private readonly path: string,
    private readonly headers: Record<string, string>,
  ) {}

  page<Page>(): Promise<Page> {
    return ask(this.path, { headers: this.headers });
  }

  post<Answer>(action: string, body: object): Promise<Answer> {
    const headers = { ...this.headers, 'content-type': 'application/json' };
    return ask(`${this.path}/${action}`, { method: 'POST', headers, body: JSON.stringify(body) });
  }
}
