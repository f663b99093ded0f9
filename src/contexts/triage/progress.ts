import { type Ending, type Procedure, type ProcedureStep } from './procedure.js';

export const STEP_OUTCOMES = ['fixed', 'not_fixed', 'found_issue', 'skipped'] as const;
export const CASE_STATUSES = [
  'triage',
  'diagnosed',
  'awaiting_part',
  'verify_fix',
  'resolved',
  'escalated',
] as const;

export type StepOutcome = (typeof STEP_OUTCOMES)[number];
export type CaseStatus = (typeof CASE_STATUSES)[number];

export interface StepResult {
  stepId: string;
  outcome: StepOutcome;
  observation?: string;
  at: string;
}

export function nextPosition(
  { fixed, foundIssue, notFixed }: ProcedureStep,
  outcome: StepOutcome,
): string {
  if (outcome === 'fixed') return fixed;
  return outcome === 'found_issue' ? foundIssue : notFixed;
}

/** An ending stands if someone saw the fault, or ruled out every other. Skipping a check rules out nothing. */
export function isConclusive(checks: Pick<StepResult, 'outcome'>[]): boolean {
  const outcomes = checks.map(({ outcome }) => outcome);
  return (
    outcomes.at(-1) === 'fixed' ||
    outcomes.at(-1) === 'found_issue' ||
    !outcomes.includes('skipped')
  );
}

/** The ending that a case has come to, unless too much was skipped to trust it. */
export function endingOf(
  procedure: Procedure,
  position: string | null,
  results: StepResult[],
): Ending | undefined {
  const checks = results.filter(({ stepId }) => procedure.steps.some(({ id }) => id === stepId));
  return isConclusive(checks) ? procedure.endings.find(({ id }) => id === position) : undefined;
}

/** What was asked of the customer at a step, or at an ending with a part to fit. */
export function instructionAt({ steps, endings }: Procedure, position: string): string {
  const ending = endings.find(({ id }) => id === position);
  return ending?.kind === 'part'
    ? `Fit a new ${ending.partCategory}.`
    : (steps.find(({ id }) => id === position)?.instruction ?? '');
}
