import { fits } from './cues.js';
import { hear, type Heard } from './heard.js';
import { callsSomeone, withoutLeadIn } from './hearing/mood.js';
import { anyOf, phrases, squeeze } from './hearing/rewrite.js';
import { INTENTS } from './intents/index.js';
import { isFor, nameOf, type Intent } from './intents/intent.js';
import type { Setting } from './setting.js';

// A fault is full of "not" and "I think", so only its opening can show that it isn't being reported.
const DISOWNED = new RegExp(
  `^${anyOf(`do not, no need, never ?mind, nothing, maybe, if, suppose, (?:he|she|they) told,
    did, does, do, is, are, was, has, should, would, will, what, how, when, where, which`)}\\b`,
);
const CONDITIONAL = phrases('if, unless, maybe, not yet');
const SOMEONE_ELSES = phrases(
  'might, used to, they would, rather not, (?:he|she|they) (?:said|says|told), thinking',
);
const RESTART =
  /(?<!\bnot) (?=(?:i|we) (?:need|want|would like) |help me |(?:can|could|would) (?:you|i|somebody|someone) )/;
const SEVERAL_REQUESTS = phrases('and, then');

function isCommanded({ cues, quotes }: Intent, text: string, { command, mood }: Heard): boolean {
  const opens = (words: string): boolean => cues.some((cue) => fits(cue, words, 'at_start'));
  if (opens(text)) return quotes === true || !CONDITIONAL.test(text);

  const restarts = [command?.text ?? [], ...text.split(RESTART).slice(1)].flat();
  const isMeant =
    mood !== 'negated' &&
    mood !== 'aside' &&
    !DISOWNED.test(text) &&
    !CONDITIONAL.test(text) &&
    !SOMEONE_ELSES.test(text);
  return isMeant && restarts.some((restart) => opens(withoutLeadIn(restart)));
}

function isCalledFor(intent: Intent, text: string, heard: Heard, isUncut: boolean): boolean {
  if (intent.unless && fits(intent.unless, text)) return false;
  if (intent.kind === 'command') return !isUncut && isCommanded(intent, text, heard);
  if (intent.kind === 'report' && DISOWNED.test(text)) return false;

  // Staff string requests together, so theirs is one read only if its cue says where it begins.
  const isStrung = !heard.byCustomer && !isUncut && SEVERAL_REQUESTS.test(text);
  return intent.cues.some((cue) => (!isStrung || cue.startsWith('^')) && fits(cue, text));
}

/** The first `whole` intent that the words call for, among those whose tools the caller has. `isUncut` says that they hold no second request. */
export function wholeRequestIn(
  words: string,
  setting: Setting,
  isUncut = false,
): Heard | undefined {
  const heard = hear(words, setting);
  if (callsSomeone(heard.text)) return undefined;

  const text = withoutLeadIn(squeeze(heard.text.replace(/\bplease\b/g, '')));
  const intent = INTENTS.find(
    (each) =>
      each.whole &&
      isFor(each, heard) &&
      setting.tools.includes(each.tool) &&
      isCalledFor(each, text, heard, isUncut),
  );
  return intent && { ...heard, words, takenFor: nameOf(intent) };
}
