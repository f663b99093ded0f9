import { rewrite, type Rewrite } from './rewrite.js';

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
]);

const DIGIT = `(?:${SMALL.slice(0, 10).join('|')})`;
const WORD = `(?:${[...VALUES.keys(), ...SCALES.keys()].join('|')})`;
const RUN = new RegExp(`\\b${WORD}(?: ${WORD})*\\b`, 'g');
const YEARLIKE = `(?:${SMALL.slice(10).join('|')}) (?:${TENS.join('|')})`;

const BEFORE: Rewrite[] = [
  [/\bfourty\b|(?<=teen )for t(?:ea?)?\b/g, 'forty'],
  [/\b(?:a )?couple(?: of)? (?=hundred|hours|days|weeks)/g, 'two '],
  [/\ba (hundred|thousand|grand)\b/g, 'one $1'],
  [/\bgrand\b(?! (?:total|cherokee|caravan))/g, 'thousand'],
  [new RegExp(`\\b(hundred|thousand) and (?=${WORD}\\b)`, 'g'), '$1 '],
  [new RegExp(`\\b(?:oh|o)(?= (?:oh |o )*${WORD}\\b)(?<=\\S \\w+)`, 'g'), 'zero'],
  [new RegExp(`(?<=\\b${DIGIT} )oh\\b`, 'g'), 'zero'],
  [new RegExp(`\\bdouble (${DIGIT})\\b`, 'g'), '$1 $1'],
  [new RegExp(`\\btriple (${DIGIT})\\b`, 'g'), '$1 $1 $1'],
  // A recognizer picks the commoner spelling of a number that ends a phrase.
  [new RegExp(`\\b(${YEARLIKE}(?! to (?:${WORD}|noon)\\b)|bay) (?:too|to)\\b`, 'g'), '$1 two'],
  [new RegExp(`\\b(${YEARLIKE}|bay) (?:tree|free(?=$))\\b`, 'g'), '$1 three'],
  [
    new RegExp(
      `\\b(${YEARLIKE}|bay) (?:fore|for(?=$| open| free| is| at| on| from| and| available))\\b`,
      'g',
    ),
    '$1 four',
  ],
  [new RegExp(`\\b(${YEARLIKE}|bay) won\\b`, 'g'), '$1 one'],
  [/\bat ate\b/g, 'at eight'],
  [
    /(?<=\b(?:add|put|throw|on|in) )a (?:pair of|couple(?: of)?) (?=.*\b(?:each|a ?piece)\b)/g,
    'two ',
  ],
  // A figure that is begun and then said afresh: "forty three, eighteen forty three".
  [new RegExp(`\\b((?:${TENS.join('|')}) ${DIGIT}) (?=\\w+teen \\1\\b)`, 'g'), ''],
  [new RegExp(`\\b${DIGIT} hundred (?=${DIGIT} (?:${TENS.join('|')}|hundred)\\b)`, 'g'), ''],
  // These end a number: "eighteen forty two two hours", "bay two nine to eleven".
  [new RegExp(`\\b(${YEARLIKE} ${DIGIT}|bay ${DIGIT}) (?=${WORD}\\b)(?!hundred)`, 'g'), '$1 _ '],
  [new RegExp(`\\b(second|third|first|last|that|this|which) one (?=${WORD}\\b)`, 'g'), '$1 one _ '],
];

const AFTER: Rewrite[] = [
  [/ _ /g, ' '],
  [/\b(\d+) point (\d+|one)\b/g, '$1.$2'],
  [/\bone point (\d+|one)\b/g, '1.$1'],
  [/\bpoint (\d+|one)\b/g, '0.$1'],
  [/(?<=\d\.)one\b/g, '1'],
  [
    /\b(bay|at|number|option|revision|version|rev|to|from|between|until|quantity) one\b(?! of)/g,
    '$1 1',
  ],
  [/\bone (?=hour|dollar|buck|tenth|day|week|oclock|pm|quart|gallon|and a half|to \d)/g, '1 '],
  [/\b(\d+)k\b/g, '$1000'],
  [/\b(\d+) and a half(?= mm| mil)/g, '$1.5'],
];

/** Splits words where arithmetic can't join them: "eighteen forty two" is 18 and 42. */
function groupsOf(words: string[]): number[] {
  const groups: number[] = [];
  let room = 0;
  for (const word of words) {
    const scale = SCALES.get(word);
    const value = VALUES.get(word) ?? 0;
    if (scale) {
      const sofar = groups.pop() ?? 1;
      const scaled = scale === 100 ? sofar % 1000 : sofar;
      groups.push(sofar - scaled + scaled * scale);
      room = scale;
      continue;
    }
    const joins = value > 0 && value < room;
    groups.push(joins ? (groups.pop() ?? 0) + value : value);
    room = value >= 20 ? 10 : 0;
    if (joins && value < 10) room = 0;
  }
  return groups;
}

/** "eighteen forty two" becomes 1842 and "one point eight" 1.8; the pronoun "one" stays a word. */
export function digitsFor(text: string): string {
  const digits = rewrite(text, BEFORE).replace(RUN, (run) =>
    run === 'one' ? run : groupsOf(run.split(' ')).join(''),
  );
  return rewrite(digits, AFTER);
}
