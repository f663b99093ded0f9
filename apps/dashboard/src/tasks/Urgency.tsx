import type { ReactNode } from 'react';
import { Tag } from '../kit/Tag.js';

export function Urgency({
  of: { urgency, critical },
}: {
  of: { urgency: number; critical: boolean };
}): ReactNode {
  return (
    <Tag state={critical ? 'critical' : 'normal'}>{critical ? `${urgency} Critical` : urgency}</Tag>
  );
}
