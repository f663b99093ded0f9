import type { ReactNode } from 'react';
import type { PartOrder } from '../../../ui/customer-results.js';
import { useFormat } from '../format.js';
import { Tag } from '../Tag.js';

export function OrderPanel({ order }: { order: PartOrder }): ReactNode {
  const { day } = useFormat();
  return (
    <a className="panel" href={`/portal/repairs/${encodeURIComponent(order.repairNumber)}`}>
      <div className="figure">
        <h2>{order.partName}</h2>
        <Tag state={order.status} />
      </div>
      {order.expectedOn && <p className="quiet">Expected {day(order.expectedOn)}</p>}
    </a>
  );
}
