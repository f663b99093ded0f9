import { readShipped } from '../config/shipped.js';
import { Resemblance } from '../learning/resemblance.js';
import { wordsOf } from '../speech/references.js';
import { FAILURES, SIGNS } from './hazard-signs.js';
import { HAZARDS, SAFETY_INSTRUCTIONS, type Hazard } from './hazards.js';
import { LOOKALIKES } from './lookalikes.js';
import { mendSpelling } from './misspellings.js';

export interface Safety {
  hazard: Hazard;
  instruction: string;
}

const DENIAL = /\b(?:no|not|never|nothing|without|none|neither|nor|zero|nobody)\b/;
// A denial reaches to the end of its clause, and "or" carries it on: "no smoke or sparks".
const CLAUSE_END =
  /\b(?:but|however|though|although|except|yet|and|then|now|until|when|because|so|just|only|there|it|its|plus|also|while|after|since)\b/;
// "Not sure if it's gas" and "it won't stop smoking" deny nothing.
const NO_DENIAL =
  /\b(?:not (?:sure|certain|know|tell|stop(?:ped)?|quit|only|just|believe|rule|ignore|like|stand|get rid|shake|find|figure|understand|remember|start\w*|work\w*|drain\w*|heat\w*|spin\w*|charg\w+|cool\w*|turn\w*|light\w*|run\w*|go\w*|mov\w+|open\w*|dry\w*|clean\w*)|not steam|no (?:idea|doubt|clue|power|water|matter)|no heat(?! (?:from|in|on) the batt)|nothing but|never (?:seen|smelled|had) (?:so|this|such))\b/g;
const DENIED_AFTERWARDS =
  /^ (?:free|(?:\w+ ){0,4}and (?:not (?:see|smell|find) any|(?:there (?:is|was|are|were)|found|saw) none)|alarm (?:has )?not|is not (?:the|an?) (?:problem|issue))\b/;
// "It didn't spark yesterday, but it does now."
const TRUE_AFTER_ALL =
  /^(?: \w+){0,3} but (?:(?:now|today) (?:\w+ ){1,3}(?:is|does|did|has)|it (?:\w+ )?(?:is|does|did|has) (?:now|today))\b(?! not)/;
const WORDS_A_DENIAL_REACHES = 7;

/** Looks for danger as people describe it. When in doubt, it finds some. */
export function screenForHazards(...texts: (string | null | undefined)[]): Safety | undefined {
  const passages = texts.flatMap((text) => (text ? normalise(text) : []));
  const hazard =
    firstOf(SIGNS, passages, (passage, match) => !isDenied(passage, match)) ??
    firstOf(FAILURES, passages, () => true) ??
    passages.map(resembledHazard).find(Boolean);
  return hazard && { hazard, instruction: SAFETY_INSTRUCTIONS[hazard] };
}

type Label = Hazard | 'harmless';

const LABELS: Label[] = ['harmless', ...HAZARDS];
// Above this likelihood of being harmless, words that show no known sign pass.
const HARMLESS_ENOUGH = 0.45;
let learned: Resemblance<Label> | undefined;

/** The second net, for a description that no sign foresaw. It can add a stop, and never lifts one. */
function resembledHazard(passage: Passage): Hazard | undefined {
  learned ??= learnFromExamples();
  const [harmless = 1, ...others] = learned.of(markDenials(passage));
  return harmless < HARMLESS_ENOUGH ? HAZARDS[others.indexOf(Math.max(...others))] : undefined;
}

/** So that "no smoke" and "smoke" are different things to learn. */
function markDenials(passage: Passage): string[] {
  return [...passage.words.matchAll(/\S+/g)].map((word) =>
    isDenied(passage, word) ? `no_${word[0]}` : word[0],
  );
}

function learnFromExamples(): Resemblance<Label> {
  const { examples } = readShipped('hazard-examples.json') as { examples: [Label, string][] };
  return new Resemblance(
    LABELS,
    examples.map(([label, text]) => ({ label, words: markDenials(normalise(text)) })),
    { passes: 12, rate: 0.5 },
  );
}

interface Passage {
  words: string;
  /** Where punctuation stood, which ends a denial but not a sign: "the battery, it's so hot". */
  pauses: number[];
}

function normalise(text: string): Passage {
  const plain = text
    .toLowerCase()
    .replace(/['’]s\b/g, ' is')
    .replace(/['’]/g, '')
    .replace(
      /\b(?:cannot|(?:ca|wo|do|does|did|is|are|was|were|has|have|had|could|would|ai)nt)\b/g,
      'not',
    );
  // A comma inside a denied list is no pause: "no smoke, sparks or smell".
  const clauses = plain
    .split(/[.!?;:\n]|,(?![^,.;!?]{1,24}(?:,[^,.;!?]{1,24})?,? n?or\b)/)
    .map((clause) => wordsOf(clause).map(mendSpelling).join(' ').replace(LOOKALIKES, 'thing'));
  const pauses: number[] = [];
  let words = '';
  for (const clause of clauses.filter(Boolean)) {
    pauses.push(words.length);
    words += `${clause} `;
  }
  return { words, pauses };
}

function firstOf(
  signs: [Hazard, RegExp][],
  passages: Passage[],
  counts: (passage: Passage, match: RegExpExecArray) => boolean,
): Hazard | undefined {
  return signs.find(([, sign]) =>
    passages.some((passage) =>
      [...passage.words.matchAll(sign)].some((match) => counts(passage, match)),
    ),
  )?.[0];
}

/** The denial must stand shortly before the sign's last word, in the same clause. */
function isDenied({ words, pauses }: Passage, match: RegExpExecArray): boolean {
  const end = match.index + match[0].length;
  if (TRUE_AFTER_ALL.test(words.slice(end))) return false;
  const clauseStart = pauses.findLast((pause) => pause < end) ?? 0;
  const clause =
    words.slice(clauseStart, end).replace(NO_DENIAL, 'then').split(CLAUSE_END).at(-1) ?? '';
  return (
    DENIAL.test(
      clause
        .split(' ')
        .slice(-WORDS_A_DENIAL_REACHES - 1)
        .join(' '),
    ) || DENIED_AFTERWARDS.test(words.slice(end))
  );
}
