// In JSON a line starts after `\n`, whose letter is no part of a word.
const AFTER_ESCAPE = String.raw`(?<=\\[nrt])`;

/** A PostgreSQL pattern for the whole name. */
export function wholeName(name: string): string {
  return `(?:(?<![[:alnum:]])|${AFTER_ESCAPE})${spellingsOf(name)}(?![[:alnum:]])`;
}

/** The same for text in memory, where even a name of one word is found in any case. */
export function wholeNameInAnyCase(name: string): RegExp {
  const inWord = String.raw`[\p{L}\p{N}]`;
  return new RegExp(`(?:(?<!${inWord})|${AFTER_ESCAPE})${spellingsOf(name)}(?!${inWord})`, 'iu');
}

/**
 * In any case, and however its punctuation was typed or escaped. A name of one word needs its
 * capital, unless it is on file without: erasing Bill must leave "send the bill".
 */
function spellingsOf(name: string): string {
  const isOneWord = !name.includes(' ');
  return Array.from(name, (sign, place) => {
    if (/[\p{N} ]/u.test(sign)) return sign;
    if (!/\p{L}/u.test(sign)) return '.{1,2}';
    const lower = isOneWord && place === 0 ? '' : sign.toLowerCase();
    return `[${sign}${sign.toUpperCase()}${lower}]`;
  }).join('');
}
