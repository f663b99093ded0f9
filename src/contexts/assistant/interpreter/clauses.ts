import { fits } from './cues.js';
import { dictationIn } from './dictation.js';
import { hear, type Heard } from './heard.js';
import { anyOf } from './hearing/rewrite.js';
import { commandStartsIn, startsACommand } from './hearing/run-ons.js';
import { isCued, isLikely, readingsOf, type Reading } from './scoring.js';
import type { Setting } from './setting.js';
import { wholeRequestIn } from './whole-requests.js';

// Each try hears both halves afresh, so a rambling turn is cut off here to stay quick.
const MOST_TRIES = 8;

const CONJUNCTION =
  /(?:[,;.?!]\s+|(?<!hundred|thousand)\s+(?!and (?:a half|a quarter|(?:\S+ ){1,2}cents))(?=(?:and|then|also|but|so|plus)\s))(?:(?:and|then|also|but|so|plus|after that),?\s+)*/gi;
// With no punctuation, these words are the likeliest start of a second request.
const FRESH_START = new RegExp(
  `\\s+(?=${anyOf(`find, what'?s, what (?:is|are|do|did|can), do we, can you, let'?s, go ahead and, just, please, (?:see|check) (?:if|what), price me, show me, note that, add a note, request approval, send it`)}\\b)`,
  'gi',
);
const OPENS_A_JOB = /^(?:\w+\W+){0,2}?(?:open|pull up|bring up|switch to|go to|grab|load)\b/i;
// Only a read, a note or the speaker's own clock can end dictation, and a note meant for staff must not reach a customer.
const AFTER_DICTATION =
  /^(.+?),? (?:and then|and also|then(?= clock| punch)) ((?:(?:show|read|tell|clock|punch) me|(?:add|make|leave) a note|note that|open|pull up|bring up) .+)$/i;
// Said together, these are one request, so that nothing is bought for a bay that turns out to be taken.
const ORDERS_OR_BOOKS = new Set([
  'prepare_purchase',
  'book_appointment',
  'prepare_purchase_and_schedule',
]);
const MEANS_TO_WRITE =
  /^(?:get PART|get parts?|add|put|build|make|write|change|swap|switch|remove|take|estimate|(?:he|she|they|customer|PERSON) wants?)\b/;
const CORRECTS = /^(?:no|wait|sorry|actually|i mean|make (?:it|that)|scratch|or rather)\b/i;

interface Cut {
  left: string;
  joint: string;
  right: string;
}

function cutsOf(words: string, setting: Setting): Cut[] {
  const cutAt = (joint: RegExpExecArray): Cut => ({
    left: words.slice(0, joint.index) + (/^[.?!]/.exec(joint[0])?.[0] ?? ''),
    joint: joint[0].trim().toLowerCase(),
    right: words.slice(joint.index + joint[0].length),
  });
  const runOns = startsACommand(words.toLowerCase()) ? commandStartsIn(words) : [];
  const marked = [...words.matchAll(CONJUNCTION), ...words.matchAll(FRESH_START), ...runOns].map(
    cutAt,
  );
  const opensAJob = OPENS_A_JOB.test(words) && !/\bopen (?:up )?an? /i.test(words);
  const spaces = opensAJob ? [...words.matchAll(/\s+/g)].slice(0, 9).map(cutAt) : [];
  const afterTheJob = spaces.findLast(
    ({ left, right }) =>
      /^(?:open|grab|load) JOB$/.test(hear(left, setting).shape) &&
      !/\b(?:the|a|an|and)$/i.test(left) &&
      !/^(?:with|that|which) /i.test(right),
  );
  const inOrder = marked.sort((one, other) => one.left.length - other.left.length);
  return [...inOrder.slice(0, MOST_TRIES), ...(afterTheJob ? [afterTheJob] : [])];
}

function likelyReading(heard: Heard, setting: Setting): Reading | undefined {
  return readingsOf(heard).find(
    (reading) => isLikely(reading) && setting.tools.includes(reading.intent.tool),
  );
}

/** Likeness is learned from whole requests, and would take a scrap of a sentence for one. */
function standsAlone(half: Heard, joint: string): boolean {
  const isJoined = /\b(?:and|then|also|plus)\b|^[.;]/.test(joint);
  return readingsOf(half).some(isCued) || (isJoined && half.shape.split(' ').length > 2);
}

/** "Did you add it and send it" asks about both; "don't add it and send it" forbids both. */
function moodCarriesOver(left: Heard, joint: string): boolean {
  if (/^[.?!]/.test(joint)) return false;
  if (left.mood === 'negated') return joint === 'and';
  if (left.mood === 'question')
    return !/^(?:tell me )?(?:which|what is|what are|how much)\b/.test(left.shape);
  return left.mood !== 'plain';
}

function split(
  { left, joint, right }: Cut,
  setting: Setting,
  known: Map<string, Heard[]>,
): Heard[] | undefined {
  if (CORRECTS.test(right) || /\b(?:no|wait|actually|mean|sorry|scratch that)\W*$/i.test(left))
    return undefined;
  const first = wholeRequestIn(left, setting) ?? hear(left, setting);
  // What follows "but" may undo a fault: "it was leaking but you fixed it".
  if (joint === 'but' && first.takenFor) return undefined;
  const reading = likelyReading(first, setting);
  if (reading && !standsAlone(first, joint)) return undefined;
  if (!reading && first.mood !== 'negated') return undefined;

  const rest = known.get(right) ?? requestsIn(right, setting, known);
  known.set(right, rest);
  const [second] = rest;
  const next = second && likelyReading(second, setting);
  if (!second || !next || !standsAlone(second, joint)) return undefined;
  // In "the drawer counts out to 485, close the day", the first half is a detail of the second.
  if (reading?.tier === 'doubt' && reading.intent === next.intent) return undefined;
  // What follows a read without a cue of its own is more likely to be one of its details.
  if (reading?.intent.kind === 'read' && !readingsOf(second).some(isCued)) return undefined;
  const carriesOn =
    first.mood === 'negated' &&
    !/^[.?!]/.test(joint) &&
    fits(next.intent.continues ?? '(?!)', second.shape);
  const forbidden = (moodCarriesOver(first, joint) || carriesOn) && next.intent.kind !== 'read';
  if (!reading)
    return forbidden || (joint === '' && !/^(?:just|please)\b/i.test(right)) ? undefined : rest;

  const continued = !second.dictatedFor && fits(reading.intent.continues ?? '(?!)', second.shape);
  const books =
    ORDERS_OR_BOOKS.has(next.intent.tool) &&
    (ORDERS_OR_BOOKS.has(reading.intent.tool) || first.slots.bay !== undefined);

  if (forbidden) return [first];
  // "Quote him the OEM and send it" must not send an estimate that the first half failed to change.
  if (
    reading.intent.kind === 'read' &&
    next.intent.kind !== 'read' &&
    MEANS_TO_WRITE.test(first.shape)
  )
    return undefined;

  const { leadsOnlyWith = '' } = readingsOf(first)[0]?.intent ?? {};
  if (!fits(leadsOnlyWith, first.shape) && next.intent.kind === 'command') return rest;
  if (
    continued ||
    books ||
    (next.intent === reading.intent &&
      next.intent.kind === 'read' &&
      !(first.slots.job && second.slots.job))
  )
    return undefined;

  // "Add it and request approval on the Camry" names the job once, for both.
  const shared =
    reading.intent.kind !== 'read' && next.intent.kind !== 'read' ? second.slots.job : undefined;
  return [{ ...first, slots: { ...first.slots, job: first.slots.job ?? shared } }, ...rest];
}

/** In "…and then open the hood", the dictation goes on. */
function opensSomethingElse(words: string, setting: Setting): boolean {
  return /^(?:open|pull|bring) /i.test(words) && hear(words, setting).shape !== 'open JOB';
}

/** The requests in a turn, in order. It is cut only where both sides make sense alone. */
export function requestsIn(
  words: string,
  setting: Setting,
  known = new Map<string, Heard[]>(),
): Heard[] {
  const dictation = dictationIn(words, setting);
  const whole = dictation ? undefined : wholeRequestIn(words, setting);
  if (whole) return [whole];

  const [, dictated, next] = (dictation && AFTER_DICTATION.exec(words)) ?? [];
  if (dictated && next && !opensSomethingElse(next, setting))
    return [...requestsIn(dictated, setting), ...requestsIn(next, setting).slice(0, 1)];
  if (dictation) return [dictation];

  if (known.size > MOST_TRIES) return [hear(words, setting)];
  for (const cut of cutsOf(words, setting)) {
    const requests = split(cut, setting, known);
    if (requests) return requests;
  }
  const heard = hear(words, setting);
  const isWrite = readingsOf(heard)[0]?.intent.kind !== 'read' && likelyReading(heard, setting);
  return [(isWrite ? undefined : wholeRequestIn(words, setting, true)) ?? heard];
}
