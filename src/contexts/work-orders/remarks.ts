import { DomainError, requirePermission, type Tx } from '../../platform/index.js';
import type { About } from './work-order-view.js';

/** A note or a finding. */
interface Remark {
  id: string;
  authorName: string;
}

/** The one that `id` names, or else the caller's latest. Only the counter takes back someone else's. */
export function remarkToRemove<Item extends Remark>(
  { caller }: Tx,
  oldestFirst: Item[],
  { noun, id, assetName }: { noun: string; id?: string } & Pick<About, 'assetName'>,
): Item {
  const isOwn = ({ authorName }: Remark): boolean => authorName === caller.name;
  const remark = oldestFirst.findLast((each) => (id ? each.id === id : isOwn(each)));
  if (!remark) {
    const missing = id ? `That ${noun} is not` : `You have no ${noun}`;
    throw new DomainError('NOT_FOUND', `${missing} on the ${assetName}, so nothing was removed.`);
  }
  if (!isOwn(remark)) requirePermission(caller, 'work-orders:manage');
  return remark;
}
