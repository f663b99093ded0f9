import { stemmer } from 'stemmer';
import { wordsOf } from './references.js';

const COMMON_WORDS = new Set(
  'a about all also am an and any are as at be been being but by can could did do does for from get give had has have how i if in into is it its just me much my of on or our out s should so some t tell than that the their them then there these they this those to up us very was we were what when where which who why will with would you your'.split(
    ' ',
  ),
);

/** A text's telling words, each cut to its stem, so that "draining" meets "drains". */
export function termsIn(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !COMMON_WORDS.has(word))
    .map((word) => stemmer(word));
}
