import { assentIn } from './assent.js';
import type { Candidate, Question, Request } from './dialogue.js';
import { amended, hear, type Heard } from './heard.js';
import { capitalised } from './hearing/rewrite.js';
import { intentNamed } from './intents/index.js';
import { pick } from './intents/intent.js';
import { isFirm, readingsOf } from './scoring.js';
import type { Setting } from './setting.js';
import { wordsOf } from './slots/job.js';
import { wholeRequestIn } from './whole-requests.js';

type Asked<Kind> = Extract<Question, { kind: Kind }>;

const SHORT_ANSWER = 6;
// Anything at all may be dictated; other details give way to a new request.
const FREE_TEXT = new Set(['dictated', 'finding', 'complaint', 'reason', 'phrase']);

function isNewRequest(heard: Heard): boolean {
  const [best] = readingsOf(heard);
  const onlyDetails = /^(?:(?:[A-Z]+|in|at|on|for|from|by)(?: |$))+$/.test(heard.shape);
  return best !== undefined && isFirm(best) && !onlyDetails;
}

/** The one choice that the answer points at, by its place or by words that the others lack. */
function chosenFrom(
  candidates: Candidate[],
  words: string,
  setting: Setting,
): Candidate | undefined {
  const heard = hear(words, setting);
  if (heard.mood !== 'plain' || (isNewRequest(heard) && heard.shape.split(' ').length > 2))
    return undefined;
  if (heard.slots.nth) return pick(candidates, heard.slots.nth);

  const { reference = '', number = '' } = heard.slots.job ?? {};
  const said = new Set(
    wordsOf(`${words} ${heard.text} ${reference} ${number}`).filter((word) => word !== 'the'),
  );
  const overlap = ({ label }: Candidate): number =>
    wordsOf(label).filter((word) => said.has(word)).length;
  const most = Math.max(1, ...candidates.map(overlap));
  const [only, ...others] = candidates.filter((candidate) => overlap(candidate) === most);
  return others.length === 0 ? only : undefined;
}

/** One of the candidates or, since only a few are listed, any other job that the answer names. */
export function referenceChosen(
  { candidates, argument }: Asked<'reference'>,
  words: string,
  setting: Setting,
): string | undefined {
  const { shape, slots } = hear(words, setting);
  const named =
    argument === 'workOrder' && /^(?:it is |on |for )?(?:JOB|PERSON)$/.test(shape)
      ? slots.job?.reference
      : undefined;
  return chosenFrom(candidates, words, setting)?.id ?? named;
}

export function readingChosen(
  { heard, intents }: Asked<'reading'>,
  words: string,
  setting: Setting,
): Request | undefined {
  const candidates = intents.map((id) => ({ id, label: intentNamed(id)?.does ?? '' }));
  const agreed =
    intents.length === 1
      ? assentIn(words) && intents[0]
      : chosenFrom(candidates, words, setting)?.id;
  return agreed ? { intent: agreed, heard, agreed: true } : undefined;
}

export function withDetail(
  { request, detail, prefix }: Asked<'detail'>,
  words: string,
  setting: Setting,
): Request | undefined {
  const plain = hear(words, setting);
  if (plain.mood === 'aside') return undefined;
  const givesWay =
    plain.mood !== 'plain' ||
    isNewRequest(plain) ||
    Boolean(assentIn(words) ?? wholeRequestIn(words, setting));
  if (givesWay && !FREE_TEXT.has(detail)) return undefined;
  if (prefix === undefined) {
    const text = FREE_TEXT.has(detail)
      ? capitalised(words)
      : words.replace(/^(?:it'?s|it is|for|the)\s+|[.!]$/gi, '');
    return {
      ...request,
      heard: { ...request.heard, given: { ...request.heard.given, [detail]: text } },
    };
  }

  const units: Record<string, string> = { hours: `${words} hours`, cents: `${words} dollars` };
  const answer =
    detail in plain.slots ? plain : hear(units[detail] ?? `${prefix} ${words}`, setting);
  const fitsTheQuestion =
    Object.keys(answer.slots).length > 0 || answer.shape.split(' ').length <= SHORT_ANSWER;
  return fitsTheQuestion ? { ...request, heard: amended(request.heard, answer) } : undefined;
}

const FOLLOW_UP =
  /^(?:(?:no|wait|actually|almost|close|yes|yeah|okay|not quite|that is|good|fine|right|move (?:it|that)|go with|book it|i meant|i said|it should be|should be|what about|how about|make (?:it|that)|change (?:it|that) to|move it to|(?:do|put) it|(?:push|bump|switch) it|can we|could we|lets|if it has to be here|try|use|do|same(?: thing| bay| time| day)?|only|instead|rather|(?:right|wrong) (?:part|day|time|bay)|it is|it should be|and|but|in|on|at|for|by|to|one|under|below|less than|better|then|[A-Z]+)(?: |$))+$/;

/** "What about Friday?" repeats the last request with that one detail changed. */
export function followUp(
  last: Request | undefined,
  heard: Heard,
  setting: Setting,
): Request | undefined {
  const changed = Object.keys(heard.slots);
  if (!last || heard.takenFor || changed.length === 0 || !FOLLOW_UP.test(heard.shape))
    return undefined;
  if (heard.shape === 'JOB' && !/^(?:and|what|how)\b/.test(heard.text)) return undefined;

  const isComparison = last.intent === 'compare_parts';
  if (changed.join() === 'numbers') return withBareNumber(last, heard, setting);
  if (heard.slots.nth ?? heard.slots.sku) {
    const takesIt = readingsOf(heard)[0]?.intent.kind === 'command';
    if (isComparison) return takesIt ? undefined : { intent: 'calculate_estimate', heard };
    return last.intent.startsWith('list_') ? undefined : { ...last, heard };
  }
  const applies = changed.every(
    (slot) =>
      slot === 'job' ||
      slot in last.heard.slots ||
      isComparison ||
      (['bay', 'when', 'hours'].includes(slot) && (last.heard.slots.bay ?? last.heard.slots.when)),
  );
  return applies ? { ...last, heard: amended(last.heard, heard) } : undefined;
}

/** "Make it ten" is a time when a time was the last thing said. */
function withBareNumber(last: Request, heard: Heard, setting: Setting): Request | undefined {
  const time = hear(`at ${heard.slots.numbers?.[0]}`, setting);
  return last.heard.slots.when && time.slots.when
    ? { ...last, heard: amended(last.heard, time) }
    : undefined;
}
