import { z } from 'zod';
import { RunStatus, type RunStep } from '../../../generated/prisma/client.js';
import { capitalize, sayCount, sayQuote } from '../../../platform/speech/phrases.js';
import { DraftOutput, ExplainedTask } from '../../tasks/index.js';
import { type Point } from '../missions/sentences.js';
import { type SourceHealth } from '../missions/source-fetcher.js';
import { valueAt } from '../planning/plan.js';
import { COMPOSE, FETCH, MISSION_TOOLS, READ } from './queues.js';

export interface RunResult {
  headline: string;
  findings: string[];
  rankedItems: z.output<typeof ExplainedTask>[];
  drafts: z.output<typeof DraftOutput>[];
  points: Point[];
  sources: SourceHealth[];
  proofs: { step: number; proof: string }[];
}

type Step = Pick<RunStep, 'number' | 'tool' | 'status' | 'summary' | 'output' | 'proof'>;

/** Only what the steps themselves gave. */
export function resultOf(status: RunStatus, steps: Step[]): RunResult {
  const gathered = <Item>(tool: string, path: string): Item[] =>
    steps
      .filter((step) => step.tool === tool)
      .flatMap(({ output }) => (valueAt(output, path.split('.')) ?? []) as Item[]);
  const told = steps.filter(
    ({ tool, status, summary }) => summary && (!(tool in MISSION_TOOLS) || status === 'failed'),
  );
  const result = {
    findings: told.map(({ number, status, summary }) =>
      status === 'failed' ? `Step ${number} failed: ${summary}` : String(summary),
    ),
    rankedItems: gathered<RunResult['rankedItems'][number]>('analyze_priorities', 'items'),
    drafts: gathered<RunResult['drafts'][number]>('create_follow_up_draft', 'drafts'),
    points: gathered<Point>(COMPOSE, 'points'),
    sources: [
      ...gathered<SourceHealth>(FETCH, 'source'),
      ...gathered<SourceHealth>(READ, 'source'),
    ],
    proofs: steps.flatMap(({ number, proof }) => (proof ? { step: number, proof } : [])),
  };
  return { ...result, headline: headlineOf(status, steps, result) };
}

function headlineOf(
  status: RunStatus,
  steps: Step[],
  { rankedItems, drafts, sources }: Omit<RunResult, 'headline'>,
): string {
  const completed = steps.filter((step) => step.status === 'completed');
  const stopped = steps.find((step) => step.status === 'failed' || step.status === 'cancelled');
  if (status === 'cancelled')
    return `It was cancelled after ${completed.length} of ${sayCount(steps.length, 'step')}.`;
  if (status === 'failed')
    return sources.length > 1
      ? `None of the ${sources.length} sources could be read.`
      : `It failed: ${sayQuote(stopped?.summary ?? '')}.`;

  const report = completed.find(({ tool }) => tool === COMPOSE);
  if (report) return String(report.summary);
  const critical = rankedItems.filter((task) => task.critical).length;
  const tally = `${capitalize(sayCount(rankedItems.length, 'task'))} ranked, ${critical} critical${drafts.length > 0 ? `, and ${sayCount(drafts.length, 'follow-up')} drafted` : ''}`;
  const isAllFigures =
    completed.length > 1 && completed.every(({ tool }) => tool === 'query_metrics');
  const firstSentence = (step?: Step): string => step?.summary?.split(/\.(?: |$)/)[0] ?? '';
  const main = rankedItems.length > 0 ? tally : firstSentence(completed[0]);
  const sending = completed.findLast(({ tool }) => tool === 'trigger_notification');
  const ending = stopped
    ? `step ${stopped.number} ${stopped.status === 'failed' ? 'failed' : 'was turned down'}`
    : firstSentence(sending).toLowerCase();
  return `${[main, ending || (isAllFigures && `${sayCount(completed.length - 1, 'more figure')} to see`)].filter(Boolean).join('; ')}.`;
}
