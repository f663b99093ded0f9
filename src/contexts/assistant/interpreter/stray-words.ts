import { stemmer } from 'stemmer';
import { matchOf, without } from './cues.js';
import type { Heard } from './heard.js';
import { phrases } from './hearing/rewrite.js';
import type { Intent } from './intents/intent.js';
import { shapesOf } from './wordings.js';

/** Words that change nothing about what is asked for. "Or", "but", "first" and the like are not among them. */
const IDLE = `i me my myself we us our you your he him his she her they them their it its this that these
  those there here one is are was were be been am has have had got get do does did will would can go went came ahead
  to of for on in at as with from into onto up out off down over back and so then also too just now
  all both any some another new own same old ok okay yeah yes yep alright right well sure good great
  fine lets let like about actually already still anyway officially finally exactly even definitely
  whole entire full everything quick quickly little big real pretty super need want make put set give
  show take use try keep come thing stuff guy lady gal man sir mister mr mrs ms miss folks customer vehicle
  ticket job work repair system computer file record log mark enter save number item front rear left side
  driver passenger morning afternoon while though through along around away ready done shop
  appreciate confirm cool usual regular standard normal current latest way time`;

/** What a cue rules out is no part of its vocabulary, and nor is an escape such as `\w`. */
const NOT_VOCABULARY = /\(\?<?!(?:[^()]|\([^()]*\))*\)|\\[a-z]/gi;

/** A new subject begins a remark of its own: "refund him 60 in cash | we charged the fee twice". */
const REMARK = phrases(
  `because, since, cause, so, (?<!as long as |provided |assuming )(?:he|she|they|we|i),
  (?<!as long as |that )(?:it|that|there|customer|JOB|PERSON) (?:is|was|has|got|wants|needs|says|said|did|does|can)`,
  'g',
);

function stemsOf(text: string): string[] {
  return (text.match(/[a-z]+/g) ?? []).map(stemmer);
}

const vocabularies = new Map<Intent, Set<string>>();

function vocabularyOf(intent: Intent): Set<string> {
  let vocabulary = vocabularies.get(intent);
  if (!vocabulary) {
    const { cues, gist = [], continues = '', knows = '' } = intent;
    const cued = [...cues, ...gist, continues].join(' ').replace(NOT_VOCABULARY, ' ');
    vocabulary = new Set(stemsOf(`${IDLE} ${cued} ${knows} ${shapesOf(intent).join(' ')}`));
    vocabularies.set(intent, vocabulary);
  }
  return vocabulary;
}

/** The clause in which a cue was found, without the remarks before and after it. */
function clauseAround({ index, input, 0: matched }: RegExpExecArray): string {
  const starts = [...input.matchAll(REMARK)].map((remark) => remark.index);
  return input.slice(
    starts.findLast((start) => start <= index),
    starts.find((start) => start >= index + matched.length),
  );
}

function matchesOf({ kind, cues, gist }: Intent, openings: string[]): RegExpExecArray[] {
  const where = kind === 'command' ? 'at_start' : 'anywhere';
  const cued = openings.flatMap((opening) => cues.map((cue) => matchOf(cue, opening, where)));
  const matches =
    cued.some(Boolean) || !gist
      ? cued
      : openings.map((opening) => matchOf(gist[0], opening, 'at_start'));
  return matches.filter((match) => match !== null);
}

/** The words of a request that its intent doesn't know and that aren't among `explained`. */
export function strayWords(intent: Intent, { openings }: Heard, explained: string): string[] {
  const [known, passedOn] = [vocabularyOf(intent), new Set(stemsOf(explained.toLowerCase()))];
  const isStray = (word: string): boolean =>
    /^[a-z]+$/.test(word) && !known.has(stemmer(word)) && !passedOn.has(stemmer(word));

  // With no cue to mark its clause, all of the request must be accounted for.
  const cued = matchesOf(intent, openings).map(clauseAround);
  const clauses = cued.length > 0 ? cued : openings.slice(0, 1);
  const [fewest = []] = clauses
    .map((clause) => without(intent.passesOver ?? '(?!)', clause))
    .map((clause) => clause.split(' ').filter(isStray))
    .sort((one, other) => one.length - other.length);
  return fewest;
}
