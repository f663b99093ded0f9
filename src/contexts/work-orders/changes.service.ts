import { Injectable } from '@nestjs/common';
import { type Caller, Database, type Permission } from '../../platform/index.js';
import { ANYTHING, type Change } from '../audit/index.js';
import { findWorkOrders, type WorkOrderView } from './work-order-view.js';

export interface ShopChange {
  catchUp: boolean;
  topics: string[];
  workOrders: WorkOrderView[];
}

/** Who hears of a topic, when it is not about a job of theirs. */
const AUDIENCES: [Permission, string[]][] = [
  [
    'shop:read',
    [
      'shop',
      'bay',
      'appointment',
      'staff',
      'role',
      'limit',
      'part',
      'stock',
      'price',
      'supplier',
      'labor_time',
      'saved_job',
      'inspection_template',
      'maintenance',
    ],
  ],
  ['orders:manage', ['order', 'parts', 'core', 'return']],
  ['work-orders:all', ['calendar_feed']],
  ['tasks:work', ['task', 'draft', 'notification']],
  ['front-desk:work', ['request', 'case', 'procedure', 'lead', 'test_ride', 'showroom']],
  ['customers:read', ['customer', 'asset', 'pairing', 'message']],
];
const EVERY_OTHER_TOPIC: Permission = 'ledger:read';

function topicOf({ action }: Change): string {
  return action.replace(/\..*/, '');
}

function mayHear(caller: Caller, change: Change): boolean {
  const audience = AUDIENCES.find(([, topics]) => topics.includes(topicOf(change)));
  return caller.permissions.has(audience?.[0] ?? EVERY_OTHER_TOPIC);
}

@Injectable()
export class ChangesService {
  constructor(private readonly database: Database) {}

  /** As much of some changes as one person may know, if that is anything. */
  async seenBy(caller: Caller, changes: Change[]): Promise<ShopChange | undefined> {
    const ids = changes.flatMap(({ workOrderId }) => workOrderId ?? []);
    const workOrders =
      ids.length > 0
        ? await this.database.transact(caller, (tx) => findWorkOrders(tx, { id: { in: ids } }))
        : [];
    const isOwn = ({ workOrderId }: Change): boolean =>
      workOrders.some(({ id }) => id === workOrderId);

    // A job that went to someone else may have been this person's, and must leave their board.
    const catchUp = changes.some(
      (change) =>
        change.action === ANYTHING.action ||
        (change.action === 'work_order.assigned' && !isOwn(change)),
    );
    const heard = changes.filter(
      (change) => change.action !== ANYTHING.action && (isOwn(change) || mayHear(caller, change)),
    );
    if (!catchUp && heard.length === 0) return undefined;
    return { catchUp, topics: [...new Set(heard.map(topicOf))], workOrders };
  }
}
