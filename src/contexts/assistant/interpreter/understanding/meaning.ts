import type { Guess } from '../../../../platform/language/meanings.js';
import type { Request } from '../conversation/dialogue.js';
import type { Exchange } from '../conversation/exchange.js';
import type { Heard } from '../hearing/heard.js';
import { type Intent, intentNamed, REFUSALS } from '../language.js';
import { byTemplates, piecesAt } from './templates.js';

export type Understanding =
  { requests: Request[] } | { either: Request[] } | { refusal: string } | undefined;

export interface Reading extends Guess {
  intent?: Intent;
  /** Whether some example is near enough for the likelihood to mean anything. */
  isNear: boolean;
}

// Chosen on the phrase sets. A write may be less sure than a read, since it is only read back.
const SURE = { read: 0.5, write: 0.4, half: 0.6, rival: 0.25 };
const NEAR = { withEncoder: 0.55, byWords: 0.42 };
// A guess that is very sure may lie this much further from its nearest example.
const VERY_SURE = 0.85;
const LEEWAY = 0.15;
// A template that matches part of the words speaks for its intent, the more so the more it covers.
const TEMPLATE_WEIGHT = 30;
const NEARNESS_WEIGHT = 6;
const AFTER_A_COMPARISON = new Set(['compare_parts', 'calculate_estimate', 'create_estimate']);
const MOST_CUTS = 2;
const CUT = '(and|then|also|plus) (and|then|also)*';

/** Either of these answers the other's question, so they are never rivals. */
const ALIKE = [
  ['get_work_order', 'get_job_status', 'get_complaint'],
  ['compare_parts', 'search_suppliers'],
  ['get_estimate', 'calculate_estimate'],
  ['get_schedule', 'get_booking_status'],
  ['list_tasks', 'analyze_priorities'],
  ['change_labor', 'update_estimate_line'],
  ['prepare_purchase', 'prepare_purchase_and_schedule', 'book_appointment'],
  ['get_shop_info', 'ask_the_shop'],
  ['get_product_specs', 'compare_variants'],
  ['start_repair_case', 'log_service_request'],
];

const ONE_REQUEST: Record<string, string[]> = {
  create_estimate: ['add_estimate_line', 'change_labor'],
  prepare_purchase: ['find_available_slot', 'move_appointment'],
  create_customer: ['get_customer'],
};

function areAlike(one: string, other: string): boolean {
  return one === other || ALIKE.some((group) => group.includes(one) && group.includes(other));
}

function writes({ tools }: Intent, exchange: Exchange): boolean {
  return tools.some((tool) => exchange.reach.writes(tool));
}

/** A question, a denial or a condition asks for no write, though a fault may be told in any of them. */
function mayWrite(heard: Heard, { anyMood, remark, dictation }: Intent): boolean {
  if (heard.isQuestion) return anyMood && remark;
  const isDenied =
    heard.has('^ <opening> <negation>') &&
    !heard.has('(just|only|but) (hold|book|order|put|add|note)');
  return anyMood || (!isDenied && (dictation || !heard.has('<hedge>')));
}

/** The share of the words that each intent's best template covers, where that is two words or more. */
function coverage(heard: Heard, exchange: Exchange): Map<string, number> {
  const shares = new Map<string, number>();
  for (const { intent, from, to, loose } of heard.words.flatMap((_, at) =>
    piecesAt(heard, at, exchange.setting),
  )) {
    const share = to - from - loose > 2 ? (to - from - loose) / heard.words.length : 0;
    shares.set(intent.name, Math.max(share, shares.get(intent.name) ?? 0));
  }
  return shares;
}

/** What the words may mean, likeliest first. */
export async function readingsOf(heard: Heard, exchange: Exchange): Promise<Reading[]> {
  const { isCustomer, tools } = exchange.setting;
  const classified = exchange.reach.classify(isCustomer ? 'customers' : 'staff', heard.shape);
  const { comparison } = exchange.dialogue;
  const covered = coverage(heard, exchange);
  const { result, withEncoder } = await classified;

  const near = withEncoder ? NEAR.withEncoder : NEAR.byWords;
  const weighed = result.map((guess) => {
    const intent = intentNamed(guess.label);
    const share = covered.get(guess.label) ?? 0;
    const suitsMood = !intent || !writes(intent, exchange) || mayWrite(heard, intent);
    const isOffered = intent?.tools.some((tool) => tools.includes(tool)) ?? true;
    const isExpected = comparison !== undefined && AFTER_A_COMPARISON.has(guess.label);
    const weight =
      (suitsMood ? 1 + TEMPLATE_WEIGHT * share ** 2 : heard.isQuestion ? 0.08 : 0.5) * (isOffered ? 1 : 0.3) *
      (isExpected ? 3 : 1) *
      Math.exp(NEARNESS_WEIGHT * (guess.nearness - (result[0]?.nearness ?? 0)));
    const isNear = guess.nearness >= near - (guess.likelihood > VERY_SURE ? LEEWAY : 0) || share > 0.3;
    return {
      ...guess,
      intent: suitsMood ? intent : undefined,
      isNear,
      likelihood: guess.likelihood * weight,
    };
  });
  const unlisted = 1 - result.reduce((sum, { likelihood }) => sum + likelihood, 0);
  const total = weighed.reduce((sum, { likelihood }) => sum + likelihood, unlisted);
  return weighed
    .map((reading) => ({ ...reading, likelihood: reading.likelihood / total }))
    .sort((one, other) => other.likelihood - one.likelihood);
}

function likelihoodOf(best: Reading, readings: Reading[]): number {
  return readings
    .filter(({ label }) => areAlike(label, best.label))
    .reduce((sum, { likelihood }) => sum + likelihood, 0);
}

function guessed({ label }: Reading, { said }: Heard): Request {
  return { intent: label, said, isGuess: true };
}

/** "Use the second one and give it two hours" and "order it and grab Bay 2" are each one request. */
function areOne(before: Request, after: Request): boolean {
  const details = ONE_REQUEST[before.intent] ?? [];
  return areAlike(before.intent, after.intent) || details.includes(after.intent);
}

async function halfOf(heard: Heard, exchange: Exchange): Promise<Request[] | undefined> {
  const matched = byTemplates(heard, exchange.setting);
  if (matched ?? heard.words.length < 2) return matched;
  const readings = await readingsOf(heard, exchange);
  const [best] = readings;
  return best?.intent && best.isNear && likelihoodOf(best, readings) >= SURE.half
    ? [guessed(best, heard)]
    : undefined;
}

/** Two requests in one breath, where each half stands by itself and they differ. */
async function inTwo(heard: Heard, exchange: Exchange): Promise<Request[] | undefined> {
  const afterAFinding = heard
    .findAll('^ <warm_up>* ... (<broken>|<breaks>) [up|out]')
    .map(({ to }) => ({ from: to, to }));
  const cuts = [...heard.findAll(CUT), ...(heard.isQuestion ? [] : afterAFinding)].filter(
    ({ from }) => from > 1,
  );
  for (const { from, to } of cuts.slice(0, MOST_CUTS)) {
    const second = await halfOf(exchange.hear(heard.rest(to)), exchange);
    const first =
      second && (await halfOf(exchange.hear(heard.cut({ from: 0, to: from })), exchange));
    const [before, after] = [first?.at(-1), second?.[0]];
    if (!first || !second || !before || !after || areOne(before, after)) continue;

    const [earlier, later] = [intentNamed(before.intent), intentNamed(after.intent)];
    const isDictation = earlier?.dictation === true && to - from === 1;
    const isOnlyAReason = later?.remark === true && after.isGuess;
    const isForWhatWasFound =
      from < to || (before.intent === 'record_diagnostic' && later && !writes(later, exchange));
    if (!isDictation && !isOnlyAReason && isForWhatWasFound) return [...first, ...second];
  }
  return undefined;
}

/** For words that no template foresaw. It acts only when it is sure, and some example is near. */
export async function byMeaning(heard: Heard, exchange: Exchange): Promise<Understanding> {
  const requests =
    exchange.setting.isCustomer && !heard.has('and then')
      ? undefined
      : await inTwo(heard, exchange);
  if (requests) return { requests };

  const readings = await readingsOf(heard, exchange);
  const [best] = readings;
  if (!best?.isNear) return undefined;
  const likelihood = likelihoodOf(best, readings);
  const refusal = REFUSALS[best.label];
  if (refusal) return likelihood >= SURE.write ? { refusal } : undefined;
  if (!best.intent) return undefined;
  if (likelihood >= (writes(best.intent, exchange) ? SURE.write : SURE.read))
    return { requests: [guessed(best, heard)] };

  const rival = readings.find(({ label }) => !areAlike(label, best.label));
  const isClose = rival?.intent && rival.isNear && rival.likelihood >= SURE.rival;
  return isClose ? { either: [best, rival].map((reading) => guessed(reading, heard)) } : undefined;
}
