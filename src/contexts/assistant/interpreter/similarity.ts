import { stemmer } from 'stemmer';
import { hear } from './heard.js';
import { INTENTS } from './intents/index.js';
import type { Intent } from './intents/intent.js';
import type { Setting } from './setting.js';
import wordings from './wordings.json' with { type: 'json' };

type Vector = Map<string, number>;

/** Further ways to ask for each read. They teach likeness, and need no cue to fit them. */
const MORE_WORDINGS: Record<string, string[]> = wordings;

const EXAMPLE_SHOP: Setting = {
  now: new Date(0),
  timeZone: 'UTC',
  country: 'US',
  tools: [],
  names: { categories: [], jobs: [{ number: '1', vehicle: '', customer: 'Jordan Priya Nair' }] },
};

function termsOf(shape: string): string[] {
  const stems = shape.split(' ').map((word) => (/^[A-Z]+$/.test(word) ? word : stemmer(word)));
  const pairs = stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`);
  return [...new Set([...stems, ...pairs])];
}

interface Example {
  intent: Intent;
  vector: Vector;
}

interface Index {
  /** For each term, how many intents use it. */
  intentsUsing: Map<string, number>;
  examplesUsing: Map<string, Example[]>;
}

function wordingsOf(intent: Intent): string[] {
  return [...intent.examples, ...(MORE_WORDINGS[intent.tool] ?? [])];
}

/** A unit vector in which a term counts for more the fewer intents use it. */
function vectorOf(terms: string[], intentsUsing: Index['intentsUsing']): Vector {
  const weights = terms.map((term) => Math.log(1 + INTENTS.length / (intentsUsing.get(term) ?? 4)));
  const length = Math.hypot(...weights);
  return new Map(terms.map((term, at) => [term, (weights[at] ?? 0) / length]));
}

function buildIndex(): Index {
  // A copy, so that what is heard with it is not kept.
  const setting = { ...EXAMPLE_SHOP };
  const termsByIntent = INTENTS.map((intent) => ({
    intent,
    examples: wordingsOf(intent).map((example) => termsOf(hear(example, setting).shape)),
  }));

  const intentsUsing = new Map<string, number>();
  for (const term of termsByIntent.flatMap(({ examples }) => [...new Set(examples.flat())]))
    intentsUsing.set(term, (intentsUsing.get(term) ?? 0) + 1);

  const examplesUsing = new Map<string, Example[]>();
  for (const { intent, examples } of termsByIntent) {
    for (const terms of examples) {
      const example = { intent, vector: vectorOf(terms, intentsUsing) };
      for (const term of terms) {
        const using = examplesUsing.get(term) ?? [];
        using.push(example);
        examplesUsing.set(term, using);
      }
    }
  }
  return { intentsUsing, examplesUsing };
}

// Built at first use, so that a command or a server that hears nothing never pays for it.
let index: Index | undefined;

/** For a shape, its mean cosine with an intent's two nearest examples: 0 to 1. */
export function similarityTo(shape: string): (intent: Intent) => number {
  index ??= buildIndex();
  const { intentsUsing, examplesUsing } = index;
  const cosines = new Map<Example, number>();
  for (const [term, weight] of vectorOf(termsOf(shape), intentsUsing)) {
    for (const example of examplesUsing.get(term) ?? []) {
      const share = weight * (example.vector.get(term) ?? 0);
      cosines.set(example, (cosines.get(example) ?? 0) + share);
    }
  }

  const nearest = new Map<Intent, [number, number]>();
  for (const [{ intent }, cosine] of cosines) {
    const [first, second] = nearest.get(intent) ?? [0, 0];
    nearest.set(intent, [Math.max(first, cosine), Math.max(second, Math.min(first, cosine))]);
  }
  return (intent) => {
    const [first, second] = nearest.get(intent) ?? [0, 0];
    return wordingsOf(intent).length === 1 ? first : (first + second) / 2;
  };
}
