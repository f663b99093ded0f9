import { METRIC_WORDS, PERIOD_WORDS, SOURCE_WORDS } from '../../../platform/speech/office-words.js';
import { type MetricName, type NamedPeriod } from '../../reports/index.js';
import { TASK_SOURCES, type TaskSource } from '../../tasks/index.js';
import { BEYOND_WORKFLOWS, PLAIN_SENDING, REPORT_WORDS, WORDS } from './goal-words.js';
import { type ProposedStep } from './plan.js';

interface Wishes {
  backlog: boolean;
  sources: Set<TaskSource>;
  overdue: boolean;
  rank: boolean;
  onlyCritical: boolean;
  draft: boolean;
  send: boolean;
  /** The clause that said not to send. */
  holdBack?: string;
  reports: Set<string>;
  metrics: Map<MetricName, NamedPeriod | undefined>;
  channel?: 'slack' | 'webhook' | 'email';
}

/** The steps for a goal, or the part of it that wasn't understood. No part is ever dropped in silence. */
export function stepsForGoal(goal: string): { steps: ProposedStep[] } | { notUnderstood: string } {
  const words = goal.toLowerCase().replace(/['’]/g, '').replaceAll('-', ' ');
  const wishes: Wishes = {
    backlog: false,
    sources: new Set(),
    overdue: false,
    rank: false,
    onlyCritical: false,
    draft: false,
    send: false,
    reports: new Set(),
    metrics: new Map(),
  };
  for (const clause of words
    .split(/[,.;:!?]|\b(?:and|then|but|also|plus|please)\b|(?=\bwithout\b)/)
    .map((part) => part.trim())) {
    if (clause && !hear(clause, wishes)) return { notUnderstood: clause };
  }

  if (wishes.holdBack && (wishes.send || wishes.channel)) return { notUnderstood: wishes.holdBack };

  const steps: ProposedStep[] = [
    ...[...wishes.reports].map((tool) => ({ tool })),
    ...[...wishes.metrics].map(([metric, period = periodIn(words)]) => ({
      tool: 'query_metrics',
      arguments: period ? { metric, period } : { metric },
    })),
  ];
  const shared = steps.map((_, at) => at + 1);
  if (wishes.backlog) shared.push(addTaskSteps(steps, wishes));
  if (steps.length === 0 || (wishes.send && !wishes.backlog)) return { notUnderstood: goal };
  if (wishes.channel)
    steps.push(
      ...shared.map((fromStep) => ({
        tool: 'trigger_notification',
        arguments: { channel: wishes.channel, text: { fromStep } },
      })),
    );
  return { steps };
}

function periodIn(words: string): NamedPeriod | undefined {
  return PERIOD_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Adds a clause's wishes, and says whether it had any. */
function hear(clause: string, wishes: Wishes): boolean {
  if (WORDS.refusal.test(clause)) {
    wishes.holdBack = clause;
    return /^(dont|do not|never|without|no need to) (send|e?mail|text)/.test(clause);
  }
  if (BEYOND_WORKFLOWS.test(clause)) return false;

  let rest = clause;
  const take = (pattern: RegExp): boolean => {
    const isSaid = pattern.test(rest);
    rest = rest.replace(pattern, ' ');
    return isSaid;
  };
  for (const [metric, pattern] of METRIC_WORDS)
    if (take(pattern)) wishes.metrics.set(metric, periodIn(clause));
  for (const [tool, pattern] of REPORT_WORDS) if (take(pattern)) wishes.reports.add(tool);
  const channel =
    (take(WORDS.toSlack) && 'slack') ||
    (take(WORDS.toWebhook) && 'webhook') ||
    (take(WORDS.toMe) && 'email') ||
    undefined;
  const wantsSummary = take(WORDS.summary);
  wishes.channel ??= channel;
  const wasUnderstood = rest !== clause;

  const sources = TASK_SOURCES.filter((source) => SOURCE_WORDS[source].test(rest));
  const says = (word: keyof typeof WORDS): boolean => WORDS[word].test(rest);
  const send = says('send') && !channel && !wantsSummary && !/\b(send|text) me\b/.test(rest);
  // A word that isn't known may be a limit on who gets it, such as a name.
  if (send && !PLAIN_SENDING.test(rest)) return false;
  for (const source of sources) wishes.sources.add(source);
  wishes.overdue ||= says('overdue');
  wishes.rank ||= says('rank');
  wishes.onlyCritical ||= says('onlyCritical');
  wishes.draft ||= says('draft') || send;
  wishes.send ||= send;
  const isAboutTasks = sources.length > 0 || says('backlog') || says('rank') || says('draft');
  wishes.backlog ||= isAboutTasks;
  return wasUnderstood || isAboutTasks || send;
}

/** Gives the number of the step that best sums the tasks up. */
function addTaskSteps(
  steps: ProposedStep[],
  { sources, overdue, rank, onlyCritical, draft, send }: Wishes,
): number {
  const add = (tool: string, given: Record<string, unknown>): number =>
    steps.push({ tool, arguments: given });
  let tasks = add('list_tasks', {
    ...(sources.size > 0 && { sources: [...sources] }),
    ...(overdue && { overdue }),
  });
  if (rank || draft)
    tasks = add('analyze_priorities', {
      tasks: { fromStep: tasks, path: 'items.*.id' },
      ...(onlyCritical && { critical: true }),
    });
  if (!draft) return tasks;
  const drafts = add('create_follow_up_draft', { tasks: { fromStep: tasks, path: 'items.*.id' } });
  if (send) add('trigger_notification', { drafts: { fromStep: drafts, path: 'drafts.*.id' } });
  return tasks;
}
