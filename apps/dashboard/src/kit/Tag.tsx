import type { ReactNode } from 'react';
import { label } from './format.js';

const TONES = {
  good: [
    'approved',
    'completed',
    'invoiced',
    'placed',
    'booked',
    'sent',
    'delivered',
    'working',
    'compatible',
    'good',
    'paid',
    'received',
  ],
  waiting: [
    'awaiting_approval',
    'pending',
    'partly_approved',
    'to_phone',
    'submitting',
    'held',
    'queued',
    'untested',
    'watch',
    'not_sent',
    'unknown',
  ],
  bad: ['declined', 'urgent', 'expired', 'refused', 'unclear', 'failed', 'failing', 'incompatible'],
  moving: ['received', 'parts_ordered', 'partly_received', 'scheduled', 'in_progress'],
};

export function toneOf(state: string): string {
  return Object.entries(TONES).find(([, states]) => states.includes(state))?.[0] ?? 'plain';
}

/** Any state, as a coloured dot and its name. */
export function Tag({ state, children }: { state: string; children?: ReactNode }): ReactNode {
  return (
    <span className="tag" data-tone={toneOf(state)}>
      {children ?? label(state)}
    </span>
  );
}

export function Initials({ name }: { name: string }): ReactNode {
  const letters = name.split(/\s+/, 2).map((word) => [...word][0]);
  return (
    <span className="initials" role="img" aria-label={name} title={name}>
      {letters}
    </span>
  );
}
