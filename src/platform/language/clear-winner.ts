export interface Bar {
  /** The least score that counts. */
  least: number;
  /** How far ahead of the next it must be. */
  lead: number;
}

/** The item whose score is both high and well ahead. The nearest is not always near. */
export function clearWinner<Item>(
  items: Item[],
  scoreOf: (item: Item, at: number) => number,
  { least, lead }: Bar,
): Item | undefined {
  const [best, next] = items
    .map((item, at) => ({ item, score: scoreOf(item, at) }))
    .sort((one, other) => other.score - one.score);
  return best && best.score >= Math.max(least, (next?.score ?? 0) + lead) ? best.item : undefined;
}
