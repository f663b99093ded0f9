import { appendFileSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OrderLine } from './requests.js';
import type { SupplierSlug } from './suppliers.js';

export interface Order {
  orderId: string;
  reference: string;
  status: 'accepted' | 'cancelled';
  totalCents: number;
  leadDays: number;
}

export interface BookedOrder extends Order {
  supplier: SupplierSlug;
  lines: OrderLine[];
}

/**
 * Orders as a journal of JSON lines, in which an order's last line is its state. Writes are
 * synchronous, so two requests with one key cannot both find it unused.
 */
export class OrderBook {
  private readonly journal: string;
  private readonly ordersById = new Map<string, BookedOrder>();

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.journal = join(folder, 'orders.jsonl');
    this.replay();
  }

  all(): BookedOrder[] {
    return [...this.ordersById.values()];
  }

  save(order: BookedOrder): void {
    appendFileSync(this.journal, `${JSON.stringify(order)}\n`, { flush: true });
    this.ordersById.set(order.orderId, order);
  }

  clear(): void {
    writeFileSync(this.journal, '', { flush: true });
    this.ordersById.clear();
  }

  private replay(): void {
    const bytes = readFileSync(this.journal, { flag: 'a+' });
    // A line without its end was never acknowledged, and would corrupt the next one.
    const intactLength = bytes.lastIndexOf('\n') + 1;
    truncateSync(this.journal, intactLength);

    for (const line of bytes.toString('utf8', 0, intactLength).split('\n').slice(0, -1)) {
      const order = JSON.parse(line) as BookedOrder;
      this.ordersById.set(order.orderId, order);
    }
  }
}
