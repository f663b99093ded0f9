import { distance } from 'fastest-levenshtein';
import { anyOf } from '../hearing/rewrite.js';
import type { KnownJob, ShopNames } from '../setting.js';
import { BODIES, COLORS, EVERYDAY_WORDS, MAKES, MODELS, NICKNAMES } from './vehicle-words.js';

export interface JobPhrase {
  /** The words as they stand in the sentence. */
  phrase: string;
  /** A number, or the words as the shop spells them. The server resolves it. */
  reference: string;
  /** Set when it can only be this one of the caller's open jobs. */
  number?: string;
  /** Set when the phrase is only a customer's name. */
  person?: string;
  /** The number of a different job that the same words also name. */
  rival?: string;
}

const LABEL = anyOf('work order, repair order, ro, wo, ticket, job, repair, order(?= number)');
const NOT_A_QUANTITY =
  '(?![.:]\\d| ?(?:dollars|bucks|miles|km|hours|rpm|psi|cca|amps|volts|am\\b|pm\\b))';
const LABELLED = new RegExp(`\\b${LABEL} (?:number |no )?(\\d{2,7})s?\\b${NOT_A_QUANTITY}`);
const BARE = new RegExp(
  `(?<![\\d.:-]|\\d |\\b(?:under|than|below|over|at|max|about|around|of(?<!status of)|plate|odometer|mileage|[a-z]{2}(?<!on|to|up|is|me|do|in|no|ok|so)) )\\b(?:number )?(\\d{4})s?\\b(?!-)${NOT_A_QUANTITY}`,
  'g',
);
const ADDS_A_LINE =
  /\b(?:add|put|throw|charge|bill|tack|stick|toss|include|took|paid|pay|refund\w*|check(?! on| the)|cash|card|visa|deposit|price|drawer|till|gave)\b/;
const YEAR = /^(?:19[89]|20[0-3])\d$/;
const CLOCK_TIME = /^1[0-2][0-5]\d$/;
const STRANGER =
  /\b(?:(?:mr|mrs|ms|miss|mister) ([a-z]+)|(?:the |on |for |to |up |open )(?!customer|client|owner|this|his|today|tomorrow|guy|lady)([a-z]{2,}[^s\W])s (?:car|vehicle|job|ticket|work order))\b/;

export function wordsOf(name: string): string[] {
  const joined = name.toLowerCase().replace(/['-]/g, '');
  return joined.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function namesOf(job: KnownJob): string[] {
  return wordsOf(`${job.vehicle} ${job.customer}`);
}

/** Lists leave out colour and body, so those count only when nothing else was said. */
function fitsJob(words: string[], job: KnownJob): boolean {
  const telling = words.filter((word) => !COLORS.has(word) && !BODIES.has(word));
  return (telling.length > 0 ? telling : words).every((word) => namesOf(job).includes(word));
}

function numberIn(text: string, { jobs }: ShopNames, mayBeUnknown: boolean): JobPhrase | undefined {
  const isKnown = (digits: string): boolean => jobs.some((job) => job.number === digits);
  const found = (phrase: string, number: string): JobPhrase => ({
    phrase,
    reference: number,
    number,
  });

  const labelled = LABELLED.exec(text);
  if (labelled?.[1]) return found(labelled[0], labelled[1]);
  for (const [phrase, digits = ''] of text.matchAll(BARE)) {
    // "Add a cable for thirty eight ninety nine" ends in a price.
    const isPrice = ADDS_A_LINE.test(text) && !new RegExp(`\\b(?:on|to|onto) ${phrase}`).test(text);
    const isTime =
      new RegExp(`(?:\\d|noon|day|tomorrow) (?:to |till |until )?${phrase}`).test(text) &&
      CLOCK_TIME.test(digits);
    const isSomethingElse = YEAR.test(digits) || digits.endsWith('00') || isPrice || isTime;
    if (isKnown(digits) || (mayBeUnknown && !isSomethingElse)) return found(phrase, digits);
  }
  for (const [phrase, hundreds, units] of text.matchAll(
    /(?<![\d.]|\d )\b(\d\d)[: ]?(\d\d)\b(?! dollars| bucks| miles)/g,
  )) {
    if (isKnown(`${hundreds}${units}`)) return found(phrase, `${hundreds}${units}`);
  }
  return undefined;
}

/** The shop's spelling of a word that names a vehicle or customer, allowing for a misheard letter. */
function spellingOf(word: string, previous: string, known: Set<string>): string | undefined {
  const isName = (name: string): boolean =>
    known.has(name) || [MAKES, MODELS, BODIES, COLORS].some((words) => words.has(name));
  if (word === 'pickup' && previous === 'for') return undefined;
  if (/^fits?$/.test(word) && !/^(?:the|honda|\d{4})$/.test(previous)) return undefined;
  const forms = [word, word.replace(/s$/, '')].map((form) => NICKNAMES.get(form) ?? form);
  const exact = forms.find(isName);
  if (exact ?? YEAR.test(word)) return exact ?? word;

  const mayBeMisheard =
    word.length >= 5 && (/^(?:the|up|open|for|on)$/.test(previous) || known.has(previous));
  if (!mayBeMisheard) return undefined;
  return [...known].find(
    (name) =>
      name.length >= 5 &&
      name[0] === word[0] &&
      !EVERYDAY_WORDS.has(name) &&
      distance(name, word) === 1,
  );
}

/** With a Transit in the shop, "transit" means it, except in "in transit". "Fit" may always be a verb. */
function isOnlyANoun(name: string, previous: string | undefined, known: Set<string>): boolean {
  return (
    known.has(name) &&
    MODELS.has(name) &&
    previous !== 'in' &&
    !/^(?:fit|focus|escape|edge|charger|pilot)$/.test(name)
  );
}

function descriptionIn(text: string, { jobs }: ShopNames): JobPhrase | undefined {
  const known = new Set(
    jobs.flatMap(namesOf).filter((name) => !/^(?:\d{1,3}|.|car|vehicle|and|the)$/.test(name)),
  );
  const words = text.split(' ');
  const spellings = words.map((word, at) => spellingOf(word, words[at - 1] ?? '', known));

  for (let start = 0; start < words.length; start++) {
    let end = start;
    while (spellings[end]) end++;
    const run = spellings.slice(start, end).filter((name) => name !== undefined);
    const hasNoun = /^(?:one|car|vehicle|job|ticket)$/.test(words[end] ?? '');
    const introduced =
      (words[start - 1] === 'the' ||
        (start === 0 && /^(?:has|is|needs)$/.test(words[end] ?? ''))) &&
      run[0] !== undefined &&
      MODELS.has(run[0]);
    const identifies = (name: string): boolean =>
      COLORS.has(name) || YEAR.test(name)
        ? hasNoun
        : !EVERYDAY_WORDS.has(name) ||
          isOnlyANoun(name, words[start - 1], known) ||
          introduced ||
          run.length > 1;
    if (!run.some(identifies)) continue;

    const fitting = jobs.filter((job) => fitsJob(run, job));
    const owner = fitting.find((job) => run.every((name) => wordsOf(job.customer).includes(name)));
    const description = run
      .join(' ')
      .replace(/\b(f(?=\d50\b)|[mcr]x(?=\d\d?\b))/, '$1-')
      .replace('crv', 'cr-v');
    return {
      phrase: words.slice(start, end + Number(hasNoun)).join(' '),
      reference: description,
      number: fitting.length === 1 ? fitting[0]?.number : undefined,
      person: hasNoun ? undefined : owner?.customer,
    };
  }
  return undefined;
}

/** A name that the shop's open jobs don't hold must reach the server, never the active job. */
function strangerIn(text: string): JobPhrase | undefined {
  const stranger = STRANGER.exec(text);
  const name = stranger?.[1] ?? stranger?.[2];
  if (!stranger || !name) return undefined;
  return {
    phrase: stranger[0].replace(/^(?:the|on|for|to|up|open) /, ''),
    reference: name,
  };
}

/** A job that the words surely name. A bare number that the shop doesn't know could be anything. */
export function namedJobIn(text: string, names: ShopNames): JobPhrase | undefined {
  return numberIn(text, names, false) ?? descriptionIn(text, names) ?? strangerIn(text);
}

export function jobPhraseIn(text: string, names: ShopNames): JobPhrase | undefined {
  return namedJobIn(text, names) ?? numberIn(text, names, true);
}

/** Colour and body aren't listed, so only the server can tell whether they name a job. */
export function isUnknownJob({ number, reference }: JobPhrase, { jobs }: ShopNames): boolean {
  if (number) return !jobs.some((job) => job.number === number);
  const words = wordsOf(reference).filter((word) => !COLORS.has(word) && !BODIES.has(word));
  return words.length > 0 && !jobs.some((job) => fitsJob(words, job));
}

export function describes({ reference }: JobPhrase, job: KnownJob): boolean {
  return fitsJob(wordsOf(reference), job);
}
