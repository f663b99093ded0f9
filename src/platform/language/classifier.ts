import { setImmediate as letOthersRun } from 'node:timers/promises';
import { wordsIn } from './words.js';

export interface Example {
  text: string;
  label: string;
  /** Its sentence embedding, when there is an encoder. */
  vector?: Float32Array;
}

export interface Guess {
  label: string;
  /** From 0 to 1. A sentence's guesses add up to 1. */
  likelihood: number;
  /** How like the sentence that label's nearest example is, from 0 to 1. */
  nearness: number;
}

/** All that was learned, in a form that can be stored. */
export interface Learned {
  labels: string[];
  features: Map<string, number>;
  /** For each feature, its weight toward each label. */
  wordWeights: Float32Array;
  /** For each label, its weight on each dimension of the embedding. */
  vectorWeights: Float32Array[];
  /** For each label, its examples. */
  examples: { stems: string[]; vector?: Float32Array }[][];
}

interface Input {
  rows: number[];
  scale: number;
  vector?: Float32Array;
}

// Chosen on a held-out fifth of the examples.
const PASSES = 12;
const FIRST_RATE = 0.35;
const WORD_SCALE = 2;
const VECTOR_SCALE = 2;
// Words are hidden at random while it learns, so that no single one decides.
const HIDDEN_SHARE = 0.25;
const NEGLIGIBLE = 0.002;
const GUESSES = 12;
const EXAMPLES_BETWEEN_RESTS = 100;

function stemsOf(text: string): string[] {
  return wordsIn(text).map(({ stem }) => stem);
}

function featuresOf(stems: string[]): string[] {
  const pairs = [...stems, '$'].map((stem, at) => `${stems[at - 1] ?? '^'} ${stem}`);
  return [...new Set([...stems, ...pairs])];
}

export function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
  return sum;
}

export function overlap(one: string[], other: string[]): number {
  const shared = one.filter((stem) => other.includes(stem)).length;
  return shared / Math.sqrt(one.length * other.length || 1);
}

/** The same numbers every time, so that the same examples always teach the same thing. */
function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Unknown words count toward the scale, so that strange words leave it less sure. */
function inputOf({ features }: Learned, stems: string[], vector?: Float32Array): Input {
  const all = featuresOf(stems);
  const rows = all.flatMap((feature) => features.get(feature) ?? []);
  return { rows, scale: WORD_SCALE / Math.sqrt(all.length), vector };
}

function likelihoods(learned: Learned, { rows, scale, vector }: Input): number[] {
  const { labels, wordWeights, vectorWeights } = learned;
  const scores = vectorWeights.map((weights, label) => {
    let score = vector ? VECTOR_SCALE * dot(weights, vector) : 0;
    for (const row of rows) score += scale * (wordWeights[row * labels.length + label] ?? 0);
    return score;
  });
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

function correct(learned: Learned, input: Input, answer: number, rate: number): void {
  const { labels, wordWeights, vectorWeights } = learned;
  for (const [label, likelihood] of likelihoods(learned, input).entries()) {
    const error = Number(label === answer) - likelihood;
    if (Math.abs(error) < NEGLIGIBLE) continue;
    for (const row of input.rows) {
      const at = row * labels.length + label;
      wordWeights[at] = (wordWeights[at] ?? 0) + rate * error * input.scale;
    }
    const weights = vectorWeights[label];
    if (!weights || !input.vector) continue;
    for (let at = 0; at < weights.length; at++)
      weights[at] = (weights[at] ?? 0) + rate * error * VECTOR_SCALE * (input.vector[at] ?? 0);
  }
}

function untaught(examples: (Example & { stems: string[] })[]): Learned {
  const labels = [...new Set(examples.map(({ label }) => label))];
  const counts = new Map<string, number>();
  for (const feature of examples.flatMap(({ stems }) => featuresOf(stems)))
    counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const repeated = [...counts.keys()].filter((feature) => counts.get(feature) !== 1);
  return {
    labels,
    features: new Map(repeated.map((feature, row) => [feature, row])),
    wordWeights: new Float32Array(repeated.length * labels.length),
    vectorWeights: labels.map(() => new Float32Array(examples[0]?.vector?.length ?? 0)),
    examples: labels.map((label) =>
      examples
        .filter((example) => example.label === label)
        .map(({ stems, vector }) => ({ stems: [...new Set(stems)], vector })),
    ),
  };
}

/** Logistic regression over a sentence's embedding, its words and its pairs of words. */
export async function learn(texts: Example[]): Promise<Learned> {
  const examples = texts.map((example) => ({ ...example, stems: stemsOf(example.text) }));
  const learned = untaught(examples);
  const lessons = examples.map(({ stems, vector, label }) => ({
    input: inputOf(learned, stems, vector),
    answer: learned.labels.indexOf(label),
  }));
  const random = seededRandom();

  for (let pass = 0; pass < PASSES; pass++) {
    const shuffled = lessons
      .map((lesson) => ({ ...lesson, place: random() }))
      .sort((one, other) => one.place - other.place);
    for (const [at, { input, answer }] of shuffled.entries()) {
      const rows = input.rows.filter(() => random() > HIDDEN_SHARE);
      correct(learned, { ...input, rows }, answer, FIRST_RATE * (1 - pass / PASSES));
      if (at % EXAMPLES_BETWEEN_RESTS === 0) await letOthersRun();
    }
  }
  return learned;
}

/** The dozen likeliest labels, best first. */
export function classify(learned: Learned, text: string, vector?: Float32Array): Guess[] {
  const stems = stemsOf(text);
  const distinct = [...new Set(stems)];
  const nearest = (label: number): number =>
    (learned.examples[label] ?? []).reduce((best, example) => {
      const likeness =
        vector && example.vector ? dot(vector, example.vector) : overlap(distinct, example.stems);
      return Math.max(best, likeness);
    }, 0);

  return likelihoods(learned, inputOf(learned, stems, vector))
    .map((likelihood, at) => ({ likelihood, at }))
    .sort((one, other) => other.likelihood - one.likelihood)
    .slice(0, GUESSES)
    .map(({ likelihood, at }) => ({
      label: learned.labels[at] ?? '',
      likelihood,
      nearness: nearest(at),
    }));
}
