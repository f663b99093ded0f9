import type { Span } from '../../../../platform/language/sentence.js';
import { type Word, wordAt } from '../../../../platform/language/words.js';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const VALUES = new Map<string, number>([
  ...SMALL.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, index): [string, number] => [word, (index + 2) * 10]),
]);
const SCALES = new Map([
  ['hundred', 100],
  ['thousand', 1000],
  ['k', 1000],
  ['lakh', 100_000],
]);
const FIGURE = /^\d+(?:\.\d+)?$/;
// In "that one" and "the second one" it counts nothing.
const BEFORE_THE_PRONOUN = new Set('this that which first second third last other new'.split(' '));
// A phone number with its country code.
const LONGEST_RUN = 13;

/** One number, as far as arithmetic can join its words: "eighteen forty two" is 18, and then 42. */
function readNumber(words: Word[], from: number): { value: number; to: number } | undefined {
  const first = words[from]?.text ?? '';
  const value = VALUES.get(first) ?? (FIGURE.test(first) ? Number(first) : undefined);
  if (value === undefined) return first === 'hundred' ? readRest(words, from, 1, 0) : undefined;
  return readRest(words, from + 1, value, TENS.includes(first) ? 10 : 0);
}

/** `room` is what the next word must be below to be added on. */
function readRest(
  words: Word[],
  from: number,
  sofar: number,
  room: number,
): { value: number; to: number } {
  const word = words[from];
  if (!word || word.afterPause) return { value: sofar, to: from };

  const scale = SCALES.get(word.text);
  if (scale) {
    const scaled = scale === 100 ? sofar % 1000 : sofar;
    return readRest(words, from + 1, sofar - scaled + scaled * scale, scale);
  }
  const at = word.text === 'and' && room >= 100 ? from + 1 : from;
  const added = VALUES.get(words[at]?.text ?? '') ?? 0;
  if (added === 0 || added >= room) return { value: sofar, to: from };
  return readRest(words, at + 1, sofar + added, added >= 20 ? 10 : 0);
}

/** The digits after "point". */
function readFraction(words: Word[], from: number): { digits: string; to: number } {
  let [digits, to] = ['', from];
  if (words[from]?.text !== 'point') return { digits, to };
  for (
    let next = readNumber(words, from + 1);
    next && digits.length < 2;
    next = readNumber(words, to)
  )
    [digits, to] = [digits + String(next.value), next.to];
  return { digits, to };
}

/** Numbers as digits. A lone "one" stays a word, since it is as often a pronoun. */
export function withNumbersJoined(spoken: Word[]): Word[] {
  // "Double six" is two sixes.
  const words = spoken.map((word, at) => {
    const next = spoken[at + 1];
    return word.text === 'double' && next && VALUES.has(next.text) ? wordAt(next.text, word) : word;
  });
  const result: Word[] = [];
  let next = 0;
  for (const [at, word] of words.entries()) {
    if (at < next) continue;
    const whole = readNumber(words, at) ?? { value: 0, to: at };
    const { digits, to } = readFraction(words, whole.to);
    next = to;
    const standsAsItIs = to === at || (to === at + 1 && !VALUES.has(word.text));
    if (standsAsItIs || (to === at + 1 && word.text === 'one')) result.push(word);
    else {
      const text = digits ? `${whole.value}.${digits}` : String(whole.value);
      result.push(wordAt(text, { ...word, end: words[to - 1]?.end ?? word.end }));
    }
  }
  return result;
}

export function figureOf({ text }: Word): string {
  return text === 'one' ? '1' : text;
}

/** `{n}` is one number, and `{digits}` any run of whole ones, as in "four one five". */
export function numberSpans(words: Word[]): Span[] {
  const isNumber = words.map((word, at) =>
    word.text === 'one'
      ? !BEFORE_THE_PRONOUN.has(words[at - 1]?.text ?? '')
      : FIGURE.test(word.text),
  );
  return words.flatMap((_, from) => {
    if (!isNumber[from]) return [];
    const spans = [{ name: 'n', from, to: from + 1 }];
    for (
      let to = from;
      isNumber[to] && !words[to]?.text.includes('.') && to - from < LONGEST_RUN;
      to++
    )
      spans.push({ name: 'digits', from, to: to + 1 });
    return spans;
  });
}
