import { sum } from '../../platform/money/cents.js';

// Fewer weeks than this say too little about what is usual.
const FEWEST_WEEKS = 4;
const FEWEST_UNUSUAL = 3;

/** Well above its own history: by two deviations, where rare events vary by at least the root of their mean. */
export function compareWithHistory(
  count: number,
  history: number[],
): { usual: number | null; unusual: boolean } {
  if (history.length < FEWEST_WEEKS) return { usual: null, unusual: false };
  const mean = sum(history) / history.length;
  const variance = sum(history.map((week) => (week - mean) ** 2)) / (history.length - 1);
  return {
    usual: Math.round(mean * 10) / 10,
    unusual: count >= FEWEST_UNUSUAL && count > mean + 2 * Math.sqrt(Math.max(variance, mean)),
  };
}
