import { type Caller } from '../../../platform/index.js';
import { type Outgoing } from '../../tasks/index.js';
import { type RunWithSteps, type StepEnding } from './step-scheduler.js';

/** What a person is shown. An approval names its digest, so it covers exactly this. */
export interface Gate {
  summary: string;
  notifications: Outgoing[];
  input: string;
  digest: string;
}

/** A step that a worker has claimed, with its references filled in. */
export interface Work {
  run: RunWithSteps;
  step: RunWithSteps['steps'][number];
  input: Record<string, unknown>;
  caller: Caller;
}

/** Waiting for a person is not an ending. */
export type StepOutcome =
  StepEnding | { status: 'awaiting_approval'; gate: Gate; confirmationId: string | null };
