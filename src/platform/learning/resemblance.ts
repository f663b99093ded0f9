import { stemmer } from 'stemmer';

export interface Example<Label> {
  words: string[];
  label: Label;
}

/** How many times the examples are gone through, and how far each mistake moves the weights. */
export interface Pace {
  passes: number;
  rate: number;
}

/**
 * Logistic regression over words and pairs of words. It learns in a fixed order from the examples
 * that Bayline ships, so the same words always get the same answer.
 */
export class Resemblance<Label> {
  /** For each feature, its weight toward each label. */
  private readonly weights = new Map<string, Float64Array>();

  constructor(
    readonly labels: readonly Label[],
    examples: Example<Label>[],
    { passes, rate }: Pace,
  ) {
    const lessons = examples.map(({ words, label }) => ({
      rows: featuresOf(words).map((feature) => this.rowFor(feature)),
      answer: labels.indexOf(label),
    }));
    for (let pass = 0; pass < passes; pass++) {
      for (const { rows, answer } of lessons) {
        const errors = this.likelihoods(rows, rows.length).map(
          (likelihood, at) => Number(at === answer) - likelihood,
        );
        for (const row of rows) addTo(row, errors, rate / Math.sqrt(rows.length));
      }
    }
  }

  /** The likelihood of each label, in their order. */
  of(words: string[]): number[] {
    const features = featuresOf(words);
    const known = features.flatMap((feature) => this.weights.get(feature) ?? []);
    return [...this.likelihoods(known, features.length)];
  }

  /** Unknown features count too, so that strange words leave it less sure. */
  private likelihoods(rows: Float64Array[], featureCount: number): Float64Array {
    const scores = new Float64Array(this.labels.length);
    for (const row of rows) addTo(scores, row, 1 / Math.sqrt(featureCount));
    const odds = scores.map(Math.exp);
    const total = odds.reduce((all, each) => all + each, 0);
    return odds.map((each) => each / total);
  }

  private rowFor(feature: string): Float64Array {
    const row = this.weights.get(feature) ?? new Float64Array(this.labels.length);
    this.weights.set(feature, row);
    return row;
  }
}

function addTo(sums: Float64Array, values: Float64Array, scale: number): void {
  for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] ?? 0) + (values[at] ?? 0) * scale;
}

function featuresOf(words: string[]): string[] {
  const stems = words.map((word) => stemmer(word));
  return [...new Set(['', ...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)])];
}
