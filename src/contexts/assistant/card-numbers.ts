const DIGIT = '(?:\\d|zero|oh|one|two|three|four|five|six|seven|eight|nine)';

// Fifteen digits however they are grouped, since a phone number and a model year make fourteen.
const CARD_NUMBER = new RegExp(
  `\\b${DIGIT}(?:[\\s,.-]{0,3}${DIGIT}){14,}|(?<![\\w+])\\d{13,}`,
  'gi',
);

/** The brackets make the interpreter pass over it, as it does a recognizer's marks. */
export function withoutCardNumbers(words: string): string {
  return words.replace(CARD_NUMBER, '[card number]');
}
