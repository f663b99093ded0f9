import { stemmer } from 'stemmer';

export interface Example<Label> {
  words: string[];
  label: Label;
}

const PASSES = 12;
const LEARNING_RATE = 0.5;

/**
 * Logistic regression over words and pairs of words. It learns in a fixed order from the examples
 * that Bayline ships, so the same words always get the same answer.
 */
export class Resemblance<Label> {
  private readonly weights = new Map<string, number[]>();

  constructor(
    private readonly labels: readonly Label[],
    examples: Example<Label>[],
  ) {
    const lessons = examples.map(({ words, label }) => ({ features: featuresOf(words), label }));
    for (let pass = 0; pass < PASSES; pass++) {
      for (const { features, label } of lessons) this.learn(features, label);
    }
  }

  /** The likelihood of each label, in their order. */
  of(words: string[]): number[] {
    return this.likelihoods(featuresOf(words));
  }

  private likelihoods(features: string[]): number[] {
    const known = features.flatMap((feature) =>
      this.weights.has(feature) ? [this.weights.get(feature)] : [],
    );
    const scores = this.labels.map((_, at) =>
      Math.exp(
        known.reduce((score, weights) => score + (weights?.[at] ?? 0), 0) /
          Math.sqrt(features.length),
      ),
    );
    const total = scores.reduce((all, score) => all + score, 0);
    return scores.map((score) => score / total);
  }

  private learn(features: string[], label: Label): void {
    const errors = this.likelihoods(features).map(
      (likelihood, at) => Number(this.labels[at] === label) - likelihood,
    );
    for (const feature of features) {
      const weights = this.weights.get(feature) ?? [];
      this.weights.set(
        feature,
        errors.map(
          (error, at) => (weights[at] ?? 0) + (LEARNING_RATE * error) / Math.sqrt(features.length),
        ),
      );
    }
  }
}

function featuresOf(words: string[]): string[] {
  const stems = words.map((word) => stemmer(word));
  return [...new Set(['', ...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)])];
}
