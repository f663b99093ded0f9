import { Resemblance, type Example } from '../../../platform/learning/resemblance.js';
import type { Heard } from './heard.js';
import { INTENTS } from './intents/index.js';
import { isFor, type Intent } from './intents/intent.js';
import { shapesOf, shapesOfTalk } from './wordings.js';

/** What words are taken for: a request, or shop talk that asks for nothing. */
export type Meaning = Intent | 'talk';

// Few passes keep the first turn short, and more were no more accurate.
const PACE = { passes: 5, rate: 4 };

/** A stemmer ignores case, and WHEN is not "when". */
function wordsOf(shape: string): string[] {
  return shape.replace(/[A-Z]+/g, '<$&>').split(' ');
}

function learn(meanings: Meaning[]): Resemblance<Meaning> {
  const examples = meanings.flatMap((label) => {
    const shapes = label === 'talk' ? shapesOfTalk() : shapesOf(label);
    return shapes.map((shape, at): Example<Meaning> & { place: number } => ({
      label,
      words: wordsOf(shape),
      place: (at + 0.5) / shapes.length,
    }));
  });
  // Dealt out evenly, since whatever is learned last weighs most.
  examples.sort((one, other) => one.place - other.place);
  return new Resemblance(meanings, examples, PACE);
}

// Learned at first use, so that a command or a server that hears nothing never pays for it.
const learned: Partial<Record<'staff' | 'customers', Resemblance<Meaning>>> = {};

/** How likely each meaning is, among those open to the speaker. They add up to 1. */
export function likenessOf(heard: Heard): Map<Meaning, number> {
  const resemblance = (learned[heard.byCustomer ? 'customers' : 'staff'] ??= learn([
    ...INTENTS.filter((intent) => isFor(intent, heard)),
    'talk',
  ]));
  const likelihoods = resemblance.of(wordsOf(heard.shape));
  return new Map(resemblance.labels.map((meaning, at) => [meaning, likelihoods[at] ?? 0]));
}
