import { setImmediate as letOthersRun } from 'node:timers/promises';
import { readShipped } from '../config/shipped.js';
import { Grammar, type Rules } from '../language/grammar.js';
import { Sentence } from '../language/sentence.js';
import { wordAt, wordsIn, type Word } from '../language/words.js';
import type { DangerAnswer, Finding, Hazard } from './hazards.js';
import { spellerFor, type Slips } from './spelling.js';

type Signs = Record<Hazard, string | string[]>;

const THINGS = ['vehicle', 'appliance'] as const;
export type Thing = (typeof THINGS)[number];

const DATA = readShipped('hazards/signs.yaml') as Record<Finding['outcome'], Signs> & {
  harmless: string[];
  rules: Rules;
} & Slips;
const GRAMMAR = new Grammar({ ...DATA.rules, harmless: DATA.harmless });
const SIGNS = (['stop', 'ask'] as const).flatMap((outcome) =>
  Object.entries(DATA[outcome]).map(([hazard, templates]) => ({
    finding: { outcome, hazard: hazard as Hazard },
    template: [templates].flat().join(' | '),
  })),
);
const spelled = spellerFor(
  ['<harmless>', ...SIGNS.map(({ template }) => template)].flatMap((template) => [
    ...GRAMMAR.wordsOf(template),
  ]),
  DATA,
);

export function sentencesIn(text: string): string[] {
  return text.split(/[.!?]+\s|\n/).filter((sentence) => sentence.trim());
}

/** Any word fills the slot `{word}`, and one that follows punctuation fills `{pause}` too. */
function sentenceOf(words: Word[]): Sentence {
  const slots = words.flatMap(({ afterPause }, at) =>
    (afterPause ? ['word', 'pause'] : ['word']).map((name) => ({ name, from: at, to: at + 1 })),
  );
  return new Sentence(GRAMMAR, words, slots);
}

function read(text: string): Sentence {
  return sentenceOf(wordsIn(text).map(spelled));
}

/** Harmless words keep their places, but match no word of a sign. */
function withoutHarmless(sentence: Sentence): Sentence {
  const harmless = sentence.findAll('<harmless>');
  if (harmless.length === 0) return sentence;
  return sentenceOf(
    sentence.words.map((word, at) =>
      harmless.some(({ from, to }) => from <= at && at < to) ? wordAt('', word) : word,
    ),
  );
}

/** The place in `SIGNS` of a sentence's gravest sign. With none, it is past the end. */
function rankOf(text: string): number {
  const sentence = withoutHarmless(read(text));
  const rank = SIGNS.findIndex(({ template }) => sentence.has(template));
  return rank < 0 ? SIGNS.length : rank;
}

function gravestOf(ranks: number[], text: string): Finding | undefined {
  const sign = SIGNS[Math.min(...ranks)]?.finding;
  // What a vehicle leaks is fuel, whatever its owner calls it.
  return sign?.hazard === 'gas' && thingIn(text) === 'vehicle' ? { ...sign, hazard: 'fuel' } : sign;
}

/** The gravest sign in any sentence. It needs no model. */
export function signIn(text: string): Finding | undefined {
  return gravestOf(sentencesIn(text).map(rankOf), text);
}

/** The same for a message that may be long: other requests are served between its sentences. */
export async function signInMessage(text: string): Promise<Finding | undefined> {
  const ranks: number[] = [];
  for (const sentence of new Set(sentencesIn(text))) {
    ranks.push(rankOf(sentence));
    await letOthersRun();
  }
  return gravestOf(ranks, text);
}

/** Whether the words say nothing but that a danger is absent. */
export function isOnlyDenial(text: string): boolean {
  return read(text).whole('[there (is|are|was)|i (can|do)] <harmless> [at all|now]') !== undefined;
}

/** Whether the words only answer a "which?", and so tell of nothing. */
export function isOnlyAChoice(text: string): boolean {
  return read(text).whole('<choice>') !== undefined;
}

/** Nothing, when the words name both kinds or neither. */
export function thingIn(text: string): Thing | undefined {
  const sentence = read(text);
  const named = THINGS.filter((thing) => sentence.has(`<${thing}>`));
  return named.length === 1 ? named[0] : undefined;
}

/** What a reply to the safety question says, if it answers it. */
export function answerIn(reply: string): DangerAnswer | undefined {
  const sentence = read(reply);
  if (sentence.has('<says_yes>')) return 'yes';
  return sentence.has('<says_no> | <all_clear>') ? 'no' : undefined;
}

/** After a stop, a bare "no" is not enough. */
export function isAllClear(reply: string): boolean {
  return read(reply).has('<all_clear>');
}
