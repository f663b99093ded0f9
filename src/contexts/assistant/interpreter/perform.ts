import { z } from 'zod';
import { needsConfirmation } from '../reply.js';
import type { Fields, ToolCall, ToolRequest } from '../tool-call.js';
import { leftOver } from './accounting.js';
import type { Candidate, Request } from './dialogue.js';
import type { Exchange } from './exchange.js';
import type { Heard } from './heard.js';
import { intentNamed } from './intents/index.js';
import type { Context, Intent, Step } from './intents/intent.js';
import { describes } from './slots/job.js';

/** Whether the turn may go on to its next request, and any words of our own to end it with. */
export interface Progress {
  goesOn: boolean;
  say?: string;
}

const ambiguity = z.object({
  argument: z.string().optional(),
  candidates: z.array(z.object({ id: z.string(), label: z.string() })),
});

function contextOf(heard: Heard, { dialogue, setting }: Exchange): Context {
  const named = heard.slots.job;
  const current = setting.names.jobs.find((job) => job.number === dialogue.workOrder);
  const sameJob =
    !named ||
    named.number === dialogue.workOrder ||
    (current !== undefined && describes(named, current));
  // Always named, since the dashboard or another device may have made a different job the active one.
  const remembered = sameJob ? dialogue.workOrder : undefined;
  return {
    ...heard,
    dialogue,
    setting,
    workOrder: remembered ?? named?.reference,
    recent: sameJob ? dialogue : {},
  };
}

/** What a tool may have to ask about, besides the job. */
const CHOICES: Record<string, string> = {
  start_inspection: 'template',
  move_appointment: 'appointment',
  cancel_appointment: 'appointment',
  receive_parts: 'part',
  return_part: 'part',
  add_declined_job: 'job',
  start_repair_case: 'asset',
  log_service_request: 'asset',
  check_warranty_coverage: 'asset',
  file_insurance_claim: 'asset',
  request_customization: 'asset',
  find_parts: 'asset',
  order_part: 'part',
  complete_maintenance_task: 'task',
  cancel_service_slot: 'request',
  book_test_ride: 'variant',
  get_task_details: 'task',
  complete_task: 'task',
};
const NAMING_ARGUMENTS = ['asset', 'customer', 'part', 'line', 'item', 'savedJob', 'job'];

/** The server names the candidates; which argument they are for follows from them and the tool. */
function ambiguousArgument(
  { tool, arguments: args, result }: ToolCall,
  [first]: Candidate[],
): string {
  if (tool === 'start_repair_case' && result.error?.details?.assetId) return 'symptom';
  if (first?.label.includes(' on work order ')) return 'workOrder';
  return CHOICES[tool] ?? NAMING_ARGUMENTS.find((name) => name in args) ?? 'workOrder';
}

const WHICH_JOB: Step = { ask: 'I heard two jobs. Which is it for?', detail: 'job', prefix: 'the' };
const NO_JOB: Step = { ask: 'Which job is that for?', detail: 'job', prefix: 'the' };
const STARTS_A_RUN = new Set(['start_workflow', 'submit_mission']);

/** Most runs end within the turn, and then their result is the reply. */
async function collect(started: ToolCall, exchange: Exchange): Promise<void> {
  const report = await exchange.call({
    tool: 'collect_report',
    arguments: { runId: started.result.data?.runId },
  });
  if (report.result.ok) exchange.lookUps.add(started);
}

export async function callAndFollow(
  request: ToolRequest,
  then: Heard[],
  exchange: Exchange,
): Promise<Progress> {
  const call = await exchange.call(request);
  if (call.result.ok && STARTS_A_RUN.has(call.tool)) await collect(call, exchange);

  const { error } = call.result;
  const unclear =
    error?.code === 'AMBIGUOUS_REFERENCE' ? ambiguity.safeParse(error.details).data : undefined;
  if (unclear) {
    const argument = unclear.argument ?? ambiguousArgument(call, unclear.candidates);
    exchange.note({
      question: {
        kind: 'reference',
        call: request,
        argument,
        candidates: unclear.candidates,
        then,
      },
    });
  }
  return { goesOn: call.result.ok && !needsConfirmation(call) };
}

function callsOf(step: Step): Fields[] {
  if ('each' in step) return step.each;
  return 'arguments' in step ? [step.arguments] : [];
}

function lacksAJob({ kind }: Intent, heard: Heard, step: Step, { dialogue }: Exchange): boolean {
  if (!dialogue.isBetweenJobs || kind === 'read' || heard.slots.job) return false;
  return 'lookUp' in step || callsOf(step).some((call) => 'workOrder' in call);
}

export async function perform(
  request: Request,
  then: Heard[],
  exchange: Exchange,
): Promise<Progress> {
  const intent = intentNamed(request.intent);
  if (!intent) return { goesOn: false };
  const plan = (): Step => intent.plan(contextOf(request.heard, exchange));

  exchange.note({ estimateJobs: undefined, bookedStarts: undefined, balanceCents: undefined });
  const rival = intent.kind !== 'read' && !intent.whole && request.heard.slots.job?.rival;
  let step = rival ? WHICH_JOB : plan();
  if (lacksAJob(intent, request.heard, step, exchange)) step = NO_JOB;
  if ('lookUp' in step && exchange.setting.tools.includes(step.lookUp.tool)) {
    const lookUp = await exchange.call(step.lookUp);
    exchange.lookUps.add(lookUp);
    step = plan();
  }
  while ('lookUp' in step) step = step.otherwise;

  if ('say' in step) return { goesOn: false, say: step.say };
  if ('ask' in step) {
    exchange.note({
      question: { kind: 'detail', request, detail: step.detail, prefix: step.prefix, then },
    });
    return { goesOn: false, say: step.ask };
  }

  const calls = callsOf(step);
  const ownDoubt = 'doubt' in step ? step.doubt : undefined;
  const doubt = ownDoubt ?? leftOver(intent, contextOf(request.heard, exchange), calls);
  if (doubt && !request.agreed) {
    const { heard } = request;
    exchange.note({ question: { kind: 'reading', heard, intents: [request.intent], then } });
    return { goesOn: false, say: `${doubt} Do you want me to ${intent.does} anyway?` };
  }

  const tool = ('tool' in step ? step.tool : undefined) ?? intent.tool;
  let progress: Progress = { goesOn: true };
  for (const args of calls) {
    const call = { tool, arguments: args };
    if (progress.goesOn && !exchange.hasWritten(call))
      progress = await callAndFollow(call, then, exchange);
  }
  // "No, bay 3" may repeat a read, a read-back or a refused request, and never a finished write.
  const repeatable = intent.kind === 'read' || !progress.goesOn;
  exchange.note({ last: repeatable ? request : undefined });
  return progress;
}
