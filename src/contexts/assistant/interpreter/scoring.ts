import { fits } from './cues.js';
import type { Heard } from './heard.js';
import { intentNamed, INTENTS } from './intents/index.js';
import { type Intent, isFor } from './intents/intent.js';
import { similarityTo } from './similarity.js';

export interface Reading {
  intent: Intent;
  score: number;
  /** False when only a hint or likeness speaks for it. */
  cued: boolean;
}

// A command that opens the request outranks any keyword in it, and likeness to the examples
// orders intents within a tier. Likeness alone can choose a read, even over another's cue, and never a write.
const TIER = { likeness: 0, command: 2, report: 1.5, gist: 1, doubt: 0.4, read: 0.2, hint: 0.08 };
const LIKENESS = 0.5;
const LEAST_SCORE = 0.12;
const LEAST_FOR_A_QUESTION = 0.09;
const LIKELY = 0.12;
const CLOSE = 0.02;

export function isCued({ cued }: Reading): boolean {
  return cued;
}

function tierOf(intent: Intent, heard: Heard): keyof typeof TIER | undefined {
  const { shape, openings, mood } = heard;
  if (!isFor(intent, heard)) return undefined;
  // Its cues have had their turn, and likeness is all that is left.
  if (intent.whole) return intent.kind === 'read' ? 'likeness' : undefined;
  if (intent.unless && fits(intent.unless, shape)) return undefined;
  const anywhere = (cue: string): boolean => openings.some((opening) => fits(cue, opening));
  if (intent.kind === 'read') {
    if (intent.cues.some(anywhere)) return 'read';
    return intent.hints?.some(anywhere) ? 'hint' : 'likeness';
  }
  if (mood !== 'plain') return undefined;
  const opens = (cue: string): boolean =>
    openings.some(
      (opening) => fits(cue, opening, 'at_start') && !fits(intent.unless ?? '(?!)', opening),
    );
  if (intent.cues.some(intent.kind === 'command' ? opens : anywhere)) return intent.kind;
  const [verb, ...companions] = intent.gist ?? [];
  if (verb && companions.every(anywhere) && opens(verb)) return 'gist';
  return intent.hints?.some(anywhere) ? 'doubt' : undefined;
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
  if (taken) return [{ intent: taken, score: TIER.command, cued: true }];

  const dictating = intentNamed(heard.dictatedFor ?? '');
  if (dictating) {
    const doubtful = dictating.hints?.some((hint) => fits(hint, heard.shape));
    return [{ intent: dictating, score: doubtful ? TIER.doubt : TIER.command, cued: !doubtful }];
  }
  if (heard.mood === 'aside' || heard.mood === 'negated') return [];
  const similarity = similarityTo(heard.shape);
  const readings = INTENTS.flatMap((intent) => {
    const tier = tierOf(intent, heard);
    if (!tier) return [];
    return {
      intent,
      score: TIER[tier] + LIKENESS * similarity(intent),
      cued: tier === intent.kind || tier === 'gist',
    };
  });
  // A write that is only hinted at isn't offered in place of a read that has its cue.
  const hasCuedRead = readings.some(({ intent, cued }) => cued && intent.kind === 'read');
  return readings
    .filter(({ intent, cued }) => cued || intent.kind === 'read' || !hasCuedRead)
    .filter(
      ({ score }) => score >= (heard.mood === 'question' ? LEAST_FOR_A_QUESTION : LEAST_SCORE),
    )
    .sort((one, other) => other.score - one.score);
}

/** Guessing between two likely reads costs nothing; between writes or on faint likeness, it does. */
export function areClose(best: Reading, next: Reading): boolean {
  const harmless = best.intent.kind === 'read' && best.score >= LIKELY;
  return !harmless && best.score - next.score < CLOSE;
}

/** A command that was put as a question ("can we add it?"), which is offered and never done. */
export function commandAskedAbout(heard: Heard): Intent | undefined {
  const asked = /^(?:can|could|shall|should|may) (?:i|we) (.+)/.exec(heard.shape)?.[1];
  if (!asked) return undefined;
  const [best] = readingsOf({ ...heard, shape: asked, openings: [asked], mood: 'plain' });
  return best?.intent.kind === 'command' ? best.intent : undefined;
}
