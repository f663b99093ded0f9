import type { ShopNames } from '../setting.js';
import { hoursIn } from '../slots/amounts.js';
import { jobPhraseIn } from '../slots/job.js';
import { partsIn } from '../slots/parts.js';
import { DAY } from '../slots/when.js';
import { anyOf, phrases, squeeze } from './rewrite.js';
import { TROUBLE_CODE } from './trouble-codes.js';

const MARK =
  anyOf(`no wait, wait no, (?:no )?hang on, no hold on, no no, no sorry, i mean, i meant, sorry, (?<!(?:does|will|would|did|do) (?:it|that|they|this) )actually, (?<!do not )(?:scratch|strike) that,
  or rather, correction, make that(?! the estimate| the quote| official), (?<=(?:no|wait|actually|sorry)\\W+)make it, no make it, no make that, oops, wait`);
const CORRECTION = new RegExp(`(?<=\\w) (?:, )?(?:no , )?${MARK}(?: (?:,|no|${MARK}))*(?: |$)`);
const BARE_NO = /(?<=\w)(?<!\b(?:but|and|with)) (?:, )?no (?:, )?/;
const TAKEN_BACK = new RegExp(
  `(?:^| )${anyOf(`never ?mind, forget (?:it|that), scratch that, cancel that, (?:no|wait|actually)(?: \\W)? (?:do not|hold off|hold on|not yet|stop)(?: do)?(?: it| that| yet)*,
    (?:no|wait|actually)(?: \\W)? (?:leave|keep) (?:it|that)(?: on| there| alone)?, actually no, wait no, no wait, just kidding`)}$`,
);
const NEW_REQUEST =
  /^(?:just |lets )?(?:what|which|who|how|is|are|do|did|has|open|pull|show|find|check|add|order|send|get|give|cancel|tell)\b/;

const FRESH_VERB =
  /^(?:(?:put|write|use|go with|book|note|text|quote|clock) \S+|approve|decline) \S+/;

// A detail named only to be turned down: "tomorrow is too late", "not this one, the van".
const RULED_OUT = new RegExp(
  `^(?:no )?(?:not th(?:is|at) one|not the \\w+(?: one)?(?=(?: ,)? (?:use|go with|quote|open|the) )|${DAY.source} (?:is too \\w+|is no good|(?:does|will) not work))(?: ,)? (?=\\S+ \\S)`,
);

// In "no, scratch that note", the note is an earlier turn's.
const BEFORE_AN_UNDO =
  /^(?:(?:no|wait|oops|actually|sorry|,) )+(?=(?:scratch|strike) that (?:last )?(?:note|finding)$)/;

const THE_OTHER_BAY = /(?<=bay \d.*) not bay \d+\b|\bnot bay \d+ (?=.*bay \d)|\bbay \d+ (?=bay \d)/;

type Finder = (text: string) => string[];

function finder(pattern: RegExp): Finder {
  return (text) => text.match(new RegExp(pattern, 'g')) ?? [];
}

const NUMBERS = finder(/(?<![\w.])\d+(?:[.:/]\d+| and a half)?\b/);

/** "1843, I mean 46" says only the end of the number again. */
function completed(right: string, wrong: string): string {
  const isEnding =
    /^\d{2,}$/.test(right) && /^\d{4,}$/.test(wrong) && right.length <= wrong.length - 2;
  return isEnding ? wrong.slice(0, -right.length) + right : right;
}

/** The kinds of thing that a speaker swaps for another of the same kind. */
function kindsOfDetail(names: ShopNames): Finder[] {
  return [
    finder(TROUBLE_CODE),
    finder(/\bbay \d+\b/),
    finder(phrases('drivers?, passengers?, left, right')),
    finder(phrases('front, rear')),
    finder(DAY),
    finder(/\bat \d\d?(?::\d\d)?\b/),
    (text) => [hoursIn(text)?.phrase ?? []].flat(),
    finder(phrases('morning, afternoon')),
    finder(phrases('first, second, third, last')),
    finder(phrases('phone, text, email, person')),
    finder(phrases('cash, card, visa, debit, check')),
    finder(phrases('green, yellow, red, good, watch, urgent')),
    finder(phrases('(?:this|last) (?:month|year)')),
    finder(phrases('approved, declined')),
    (text) => [jobPhraseIn(text, names)?.phrase ?? []].flat(),
    (text) => partsIn(text, names).map((part) => part.phrase),
    finder(phrases('upper, lower, inner, outer')),
    NUMBERS,
  ];
}

function patch(before: string, after: string, kinds: Finder[]): string | undefined {
  let [patched, rest] = [before, after];
  const swapped: string[] = [];
  for (const find of kinds) {
    const [right, wrong] = [find(rest)[0], find(patched).at(-1)];
    if (!right || !wrong || swapped.some((detail) => detail.includes(wrong))) continue;
    // Beside another detail, a number is news and not a swap: "bay 4 tomorrow, no, Friday 10 to 12".
    if (find === NUMBERS && swapped.length > 0) continue;
    swapped.push(right);
    const at = patched.lastIndexOf(wrong);
    patched = patched.slice(0, at) + completed(right, wrong) + patched.slice(at + wrong.length);
    rest = rest.replace(right, '');
  }
  if (rest === after) return undefined;
  const added = squeeze(rest).replace(
    /^(?:(?:the|at|on|in|by|under|side|one|it is|,)(?: |$))+(?!\d)/,
    '',
  );
  return squeeze(`${patched} ${patched.includes(added) ? '' : added}`);
}

/** With no detail to swap, the speaker went back to a word and carried on from there. */
function resume(before: string, after: string): string {
  const words = before.split(' ');
  const [first = ''] = after.split(' ');
  const restartsLastWord = words.at(-1)?.slice(0, 3) === first.slice(0, 3);
  const from = restartsLastWord ? words.length - 1 : words.lastIndexOf(first);
  return from < 0 ? `${before} ${after}` : [...words.slice(0, from), after].join(' ');
}

/** "…the Honda, no, not the Honda, the Camry" names the mistake before its correction. */
function withoutTheMistake(after: string, before: string): string {
  const [denial, mistake] = /^not ((?:the |bay )?\S+)(?: ,)? (?=\S)/.exec(after) ?? [];
  return denial && mistake && before.includes(mistake) ? after.slice(denial.length) : after;
}

function startsOver(mark: string, after: string): boolean {
  const carriesOn = /^(?:at|on|in|for|to|by|with) /.test(after);
  return /scratch|strike/.test(mark) && after.split(' ').length > 3 && !carriesOn;
}

export function isTakenBack(text: string): boolean {
  return TAKEN_BACK.test(text);
}

/** "driver side no wait passenger" becomes "passenger side". */
export function applyCorrections(spoken: string, names: ShopNames): string {
  const text = spoken.replace(BEFORE_AN_UNDO, '').replace(RULED_OUT, '').replace(THE_OTHER_BAY, '');
  const marked = CORRECTION.exec(text);
  const mark = marked ?? BARE_NO.exec(text);
  if (!mark) return text;

  const before = text.slice(0, mark.index);
  const after = applyCorrections(
    withoutTheMistake(text.slice(mark.index + mark[0].length), before),
    names,
  );
  const kinds = kindsOfDetail(names);
  if (marked) {
    if (NEW_REQUEST.test(after) || startsOver(mark[0], after)) return after;
    return patch(before, after, kinds) ?? (FRESH_VERB.test(after) ? after : resume(before, after));
  }

  // A bare "no" corrects only when a detail follows that was just given: "bay 2 no bay 3".
  const opening = after.replace(/^(?:the|at|on|by|in|for|under) /, '');
  const nearby = before.split(' ').slice(-3).join(' ');
  const swaps = kinds.some((find) => {
    const [detail] = find(opening);
    return (
      detail && opening.startsWith(detail) && find(detail === opening ? before : nearby).length > 0
    );
  });
  return (swaps && patch(before, after, kinds)) || text;
}
