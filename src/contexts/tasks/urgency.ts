import { TaskPriority } from '../../generated/prisma/client.js';
import { sum } from '../../platform/money/cents.js';
import { sayCount } from '../../platform/speech/phrases.js';

export interface Factor {
  name: 'deadline' | 'lateness' | 'blocking' | 'priority';
  points: number;
  reason: string;
}

export interface Pressures {
  /** Negative while it is still ahead. Null with no deadline. */
  daysLate: number | null;
  blocks: number;
  priority: TaskPriority;
}

export const CRITICAL_FROM = 60;

// The four maximums add up to 100. Holding up one thing weighs more than one more day of lateness.
const DEADLINE = { most: 30, lostADay: 4 };
const LATENESS = { most: 25, aDay: 5 };
const BLOCKING = { most: 25, each: 8 };
const PRIORITY: Record<TaskPriority, number> = { low: 0, normal: 7, high: 14, critical: 20 };

export function urgencyOf({ daysLate, blocks, priority }: Pressures): {
  urgency: number;
  factors: Factor[];
} {
  const late = Math.max(0, daysLate ?? 0);
  const ahead = daysLate === null ? Infinity : Math.max(0, -daysLate);
  const factors: Factor[] = [
    {
      name: 'deadline',
      points: Math.max(0, DEADLINE.most - DEADLINE.lostADay * ahead),
      reason: sayDeadline(daysLate),
    },
    {
      name: 'lateness',
      points: Math.min(LATENESS.most, LATENESS.aDay * late),
      reason: late > 0 ? `${sayCount(late, 'day')} late` : 'not late',
    },
    {
      name: 'blocking',
      points: Math.min(BLOCKING.most, BLOCKING.each * blocks),
      reason: `holding up ${sayCount(blocks, 'other thing')}`,
    },
    { name: 'priority', points: PRIORITY[priority], reason: `${priority} priority` },
  ];
  return { urgency: sum(factors.map(({ points }) => points)), factors };
}

function sayDeadline(daysLate: number | null): string {
  if (daysLate === null) return 'no deadline';
  if (daysLate < 0) return `due in ${sayCount(-daysLate, 'day')}`;
  return daysLate === 0 ? 'due today' : 'past its deadline';
}

/** Everything that waits on a task, however indirectly. */
export function waitingOn(id: string, tasks: { id: string; dependsOn: string[] }[]): Set<string> {
  const waiting = new Set([id]);
  for (const blocker of waiting) {
    for (const task of tasks) if (task.dependsOn.includes(blocker)) waiting.add(task.id);
  }
  waiting.delete(id);
  return waiting;
}
