import { fits } from './cues.js';
import type { Heard } from './heard.js';
import { intentNamed, INTENTS } from './intents/index.js';
import { type Intent, isFor } from './intents/intent.js';
import { likenessOf, type Meaning } from './likeness.js';

// What speaks for a reading. A command that opens the request outranks any keyword in it, and
// likeness orders intents within a tier. It may also choose a read over another's cue.
const TIER = {
  command: 2,
  report: 1.5,
  gist: 1,
  doubt: 0.4,
  read: 0.2,
  hint: 0.08,
  likeness: 0,
};
type Tier = keyof typeof TIER;

export interface Reading {
  intent: Intent;
  tier: Tier;
  /** From 0 to 1. */
  likeness: number;
  score: number;
}

const LIKENESS_WEIGHT = 0.5;
const LIKENESS = { sure: 0.7, worthOffering: 0.5, rival: 0.25, unlike: 0.05 };
const LEAST_SCORE = 0.12;
const LEAST_FOR_A_QUESTION = 0.09;
const CLOSE = 0.02;

const ASKS_TO_UNDO = '^(cancel|remove|delete|void|undo|scrap)|^take * off$';
const UNDOES = /^(?:cancel|remove|void|reopen|return|stop)_/;

const CUED = new Set<Tier>(['command', 'report', 'gist', 'read']);

export function isCued({ tier }: Reading): boolean {
  return CUED.has(tier);
}

/** A cue speaks for it, or it is a read whose wordings the words are unmistakably like. */
export function isFirm(reading: Reading): boolean {
  const isSureRead = reading.intent.kind === 'read' && reading.likeness >= LIKENESS.sure;
  return isCued(reading) || isSureRead;
}

/** Enough to count as a request of its own, even if it is a write that will only be offered. */
export function isLikely(reading: Reading): boolean {
  return isCued(reading) || reading.likeness >= LIKENESS.sure;
}

function isRuledOut({ unless }: Intent, shape: string): boolean {
  return unless !== undefined && fits(unless, shape);
}

function anywhereIn({ openings }: Heard): (cue: string) => boolean {
  return (cue) => openings.some((opening) => fits(cue, opening));
}

function tierOfRead({ cues, hints }: Intent, heard: Heard): Tier {
  if (cues.some(anywhereIn(heard))) return 'read';
  return hints?.some(anywhereIn(heard)) ? 'hint' : 'likeness';
}

function cueOfWrite(intent: Intent, heard: Heard): Tier | undefined {
  const opens = (cue: string): boolean =>
    heard.openings.some(
      (opening) => fits(cue, opening, 'at_start') && !isRuledOut(intent, opening),
    );
  if (intent.cues.some(intent.kind === 'command' ? opens : anywhereIn(heard))) return intent.kind;
  const [verb, ...companions] = intent.gist ?? [];
  return verb && companions.every(anywhereIn(heard)) && opens(verb) ? 'gist' : undefined;
}

function isSurelySomethingElse(heard: Heard, likeness: Map<Meaning, number>): boolean {
  return [...likeness].some(
    ([meaning, share]) =>
      share >= LIKENESS.sure && (meaning === 'talk' || !isRuledOut(meaning, heard.shape)),
  );
}

function tierOfWrite(
  intent: Intent,
  heard: Heard,
  likeness: Map<Meaning, number>,
): Tier | undefined {
  const own = likeness.get(intent) ?? 0;
  const cue = cueOfWrite(intent, heard);
  if (cue) return own < LIKENESS.unlike && isSurelySomethingElse(heard, likeness) ? 'doubt' : cue;
  const isOpposite = fits(ASKS_TO_UNDO, heard.shape) && !UNDOES.test(intent.tool);
  const isHinted =
    (own >= LIKENESS.worthOffering && !isOpposite) || intent.hints?.some(anywhereIn(heard));
  // Likeness never makes a write: "keep the appointment" is close to every wording of "cancel the appointment".
  return isHinted ? 'doubt' : undefined;
}

function tierOf(intent: Intent, heard: Heard, likeness: Map<Meaning, number>): Tier | undefined {
  if (!isFor(intent, heard)) return undefined;
  // Its cues have had their turn, and likeness is all that is left.
  if (intent.whole) return intent.kind === 'read' ? 'likeness' : undefined;
  if (isRuledOut(intent, heard.shape)) return undefined;
  if (intent.kind === 'read') return tierOfRead(intent, heard);
  return heard.mood === 'plain' ? tierOfWrite(intent, heard, likeness) : undefined;
}

function readingOf(intent: Intent, tier: Tier, likeness = 1): Reading {
  return { intent, tier, likeness, score: TIER[tier] + LIKENESS_WEIGHT * likeness };
}

const alreadyRead = new WeakMap<Heard, Reading[]>();

/** Every way to take a request, best first, whether or not the caller may use the tool. */
export function readingsOf(heard: Heard): Reading[] {
  const readings = alreadyRead.get(heard) ?? scored(heard);
  alreadyRead.set(heard, readings);
  return readings;
}

function scored(heard: Heard): Reading[] {
  const taken = intentNamed(heard.takenFor ?? '');
  if (taken) return [readingOf(taken, 'command')];

  const dictating = intentNamed(heard.dictatedFor ?? '');
  if (dictating) {
    const isDoubtful = dictating.hints?.some((hint) => fits(hint, heard.shape));
    return [readingOf(dictating, isDoubtful ? 'doubt' : 'command')];
  }
  if (heard.mood === 'aside' || heard.mood === 'negated') return [];

  const likeness = likenessOf(heard);
  const readings = INTENTS.flatMap((intent) => {
    const tier = tierOf(intent, heard, likeness);
    return tier ? readingOf(intent, tier, likeness.get(intent) ?? 0) : [];
  });
  // A write that is only hinted at isn't offered in place of a firm read.
  const hasFirmRead = readings.some(
    (each) => each.intent.kind === 'read' && isFirm(each) && each.likeness >= LIKENESS.unlike,
  );
  const least = heard.mood === 'question' ? LEAST_FOR_A_QUESTION : LEAST_SCORE;
  return readings
    .filter(({ tier, score }) => score >= least && !(tier === 'doubt' && hasFirmRead))
    .sort((one, other) => other.score - one.score);
}

/** Guessing between two likely reads costs nothing; between writes or on faint likeness, it does. */
export function areClose(best: Reading, next: Reading): boolean {
  if (best.intent.kind === 'read' && best.score >= LEAST_SCORE) return false;
  const isRivalWrite = (reading: Reading): boolean =>
    reading.intent.kind !== 'read' && isCued(reading) && reading.likeness > LIKENESS.rival;
  return best.score - next.score < CLOSE || [best, next].every(isRivalWrite);
}

/** A command that was put as a question ("can we add it?"), which is offered and never done. */
export function commandAskedAbout(heard: Heard): Intent | undefined {
  const asked = /^(?:can|could|shall|should|may) (?:i|we) (.+)/.exec(heard.shape)?.[1];
  const isOnlyAQuestion = readingsOf(heard).some(
    ({ likeness }) => likeness >= LIKENESS.worthOffering,
  );
  if (!asked || isOnlyAQuestion) return undefined;
  const [best] = readingsOf({ ...heard, shape: asked, openings: [asked], mood: 'plain' });
  return best?.intent.kind === 'command' ? best.intent : undefined;
}
