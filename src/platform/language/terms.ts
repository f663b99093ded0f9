import { readShipped } from '../config/shipped.js';
import { wordsIn } from './words.js';

const COMMON_WORDS = new Set([
  "'s",
  ...(readShipped('matching/common-words.yaml') as string).split(' '),
]);

/** A text's telling words, each cut to its stem, so that "draining" meets "drains". */
export function termsIn(text: string): string[] {
  return wordsIn(text)
    .filter((word) => !COMMON_WORDS.has(word.text))
    .map(({ stem }) => stem);
}
