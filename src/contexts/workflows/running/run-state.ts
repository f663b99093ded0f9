import { RunStatus, StepStatus, type RunStep } from '../../../generated/prisma/client.js';
import { COMPOSE, MISSION_TOOLS } from './queues.js';

type Step = Pick<RunStep, 'number' | 'tool' | 'status' | 'dependsOn'>;

export const UNFINISHED: StepStatus[] = ['pending', 'queued', 'running', 'awaiting_approval'];

export function isOver({ status }: { status: RunStatus }): boolean {
  return status !== 'queued' && status !== 'running' && status !== 'awaiting_approval';
}

/** What can happen to a pending step now. A report is composed from whichever sources came through. */
export function nextMoveOf(
  { tool, dependsOn }: Step,
  steps: Step[],
): 'wait' | 'queue' | { skipBecause: number } {
  const needed = steps.filter(({ number }) => dependsOn.includes(number));
  if (needed.some(({ status }) => UNFINISHED.includes(status))) return 'wait';
  const lacking = needed.filter(({ status }) => status !== 'completed');
  const canGoOn = tool === COMPOSE && lacking.length < needed.length;
  return lacking[0] && !canGoOn ? { skipBecause: lacking[0].number } : 'queue';
}

/** It is partial when something failed but something else was seen through to its end. */
export function runStatusOf(steps: Step[]): RunStatus {
  const some = (...statuses: StepStatus[]): boolean =>
    steps.some(({ status }) => statuses.includes(status));
  if (some('running', 'queued'))
    return some('running', 'completed', 'failed') ? 'running' : 'queued';
  if (some('awaiting_approval')) return 'awaiting_approval';
  if (!some('failed', 'cancelled')) return 'completed';
  const isUseful = ({ tool, status }: Step): boolean =>
    status === 'completed' && !(tool in MISSION_TOOLS && tool !== COMPOSE);
  return steps.some(isUseful) ? 'partial' : 'failed';
}
