const LETTERS: Record<string, string> = {
  pee: 'p',
  pea: 'p',
  papa: 'p',
  bee: 'b',
  be: 'b',
  bravo: 'b',
  see: 'c',
  sea: 'c',
  charlie: 'c',
  you: 'u',
  uniform: 'u',
};
const ORDINARY_WORDS = new Set(['be', 'see', 'you', 'charlie']);
const SPOKEN = new RegExp(
  `\\b([pbcu]|${Object.keys(LETTERS).join('|')}) ?((?:[0o] ?)?\\d(?: ?\\d){2,3}|0[a-f]\\w\\w)\\b`,
  'g',
);

export const TROUBLE_CODE = /\b[pbcu][0-3][0-9a-f]\d[0-9a-f]\b/g;

/** Joins a code that was spelled out or misheard: "you 0100", "po301" and "p 420". */
export function joinTroubleCodes(text: string): string {
  return text.replace(SPOKEN, (spoken, letter: string, rest: string) => {
    const digits = rest.replaceAll(' ', '').replace('o', '0');
    const plainlyCode =
      digits.startsWith('0') ||
      /\b(?:codes?|dtcs?|stored|pending|throwing|scanner)\b/.test(text) ||
      text.includes(` a ${spoken}`);
    if (digits.length > 4 || (ORDINARY_WORDS.has(letter) && !plainlyCode)) return spoken;
    return `${LETTERS[letter] ?? letter}${digits.padStart(4, '0')}`;
  });
}
