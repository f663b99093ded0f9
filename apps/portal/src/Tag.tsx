import type { ReactNode } from 'react';

/** Each state in a customer's words, with its colour. */
const STATES: Record<string, [words: string, tone?: 'good' | 'waiting' | 'bad']> = {
  intake: ['Checked in'],
  diagnosis: ['Being diagnosed'],
  estimating: ['Estimate on its way'],
  awaiting_approval: ['Needs your answer', 'waiting'],
  pending: ['Needs your answer', 'waiting'],
  approved: ['Approved', 'good'],
  declined: ['Declined'],
  expired: ['Expired', 'bad'],
  not_requested: ['Not sent yet'],
  parts_ordered: ['Parts ordered', 'good'],
  scheduled: ['Booked', 'good'],
  in_progress: ['Being worked on', 'good'],
  completed: ['Finished', 'good'],
  invoiced: ['Invoiced'],
  cancelled: ['Cancelled'],
  good: ['Good', 'good'],
  watch: ['Keep an eye on it', 'waiting'],
  urgent: ['Urgent', 'bad'],
  triage: ['Checking', 'waiting'],
  diagnosed: ['Needs a part', 'waiting'],
  awaiting_part: ['Waiting for the part'],
  verify_fix: ['Ready to fit', 'waiting'],
  resolved: ['Resolved', 'good'],
  escalated: ['With the shop'],
  queued: ['Not yet confirmed'],
  ordered: ['Ordered', 'good'],
  due: ['Due at the shop', 'waiting'],
  arrived: ['At the shop', 'good'],
  not_ordered: ['Could not be ordered', 'bad'],
  overdue: ['Overdue', 'bad'],
  due_soon: ['Due soon', 'waiting'],
  later: ['Not due yet'],
  open: ['Waiting for the shop'],
  acknowledged: ['Seen by the shop'],
  dispatched: ['Help is on its way', 'good'],
  submitted: ['With the insurer'],
  quoted: ['Quoted', 'waiting'],
  rejected: ['Turned down'],
};

export function Tag({ state }: { state: string }): ReactNode {
  const [words, tone] = STATES[state] ?? [state];
  return (
    <span className="tag" data-tone={tone}>
      {words}
    </span>
  );
}
