import { eventually } from './eventually.js';

export const OVERDUE_GOAL =
  'identify overdue tasks, prioritize the critical ones, prepare follow-up drafts and give me a summary';

/** The run, once it has ended or needs a person. */
export function settled(staff, { runId }) {
  return eventually(async () => {
    const run = await staff.call('collect_report', { runId });
    expect(['queued', 'running']).not.toContain(run.status);
    return run;
  });
}

export async function gateOf(staff, { runId }) {
  const { run } = await staff.graphql(
    'query ($id: ID!) { run(id: $id) { steps { number gate { digest summary notifications { address body } } } } }',
    { id: runId },
  );
  const { number, gate } = run.steps.find((step) => step.gate);
  return { ...gate, input: { runId, step: number, digest: gate.digest } };
}

export const DECIDE_STEP =
  'mutation ($input: StepDecisionInput!) { decideStep(input: $input) { status } }';

export async function decideStep(staff, run, approve = true) {
  await staff.graphql(DECIDE_STEP, { input: { ...(await gateOf(staff, run)).input, approve } });
}

export async function addDestination(admin, input) {
  const { createDestination } = await admin.graphql(
    'mutation ($input: DestinationInput!) { createDestination(input: $input) { secret destination { id } } }',
    { input },
  );
  return createDestination;
}
