import { closest, distance } from 'fastest-levenshtein';

// Long words only, and none that an everyday word comes close to.
const ALARMING = [
  'electrocuted',
  'overheating',
  'overheated',
  'smouldering',
  'monoxide',
  'swollen',
  'exploded',
  'propane',
  'gasoline',
  'sulphur',
  'scorched',
  'batteries',
];
const LETTERS_FOR_TWO_SLIPS = 10;

/** A frightened person types badly. */
export function mendSpelling(word: string): string {
  const meant = closest(word, ALARMING);
  return distance(word, meant) <= (meant.length >= LETTERS_FOR_TWO_SLIPS ? 2 : 1) ? meant : word;
}
