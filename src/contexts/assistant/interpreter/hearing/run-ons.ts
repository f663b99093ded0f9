import { FIRST_NAMES, withoutLeadIn } from './mood.js';
import { anyOf, phrases } from './rewrite.js';

const VERB =
  anyOf(`add, put, throw, stick, toss, tack, slap, knock, take, drop, bump, push, move, slide, shift, switch, swap, change, make,
  set, raise, lower, book, schedule, reschedule, pencil, hold, block, reserve, cancel, void, kill, scrap, delete, remove, yank, pull,
  strike, order, reorder, restock, buy, get, cut, send, resend, shoot, fire, text, message, email, tell, let, request, ask, start, stop,
  pause, clock, punch, flag, mark, rate, green, call, close, complete, log, record, write, open, create, (?<!\\b(?:on|for|against|towards?) )invoice, bill, ring, refund,
  give, return, receive, run, apply, charge, quote, build, use, register, file, approve, decline, bring, free, remind, waive, comp, sell, hit, help, top, reopen, nudge, scratch, update, adjust, discount, fake, do(?= the), ship, check`);
const OBJECT =
  anyOf(`the, an?, it, that, this, these, those, him, her, them, me, us, my, his, our, their, some, another, half,
  everything, up everything, \\d+, bay, approval, rid`);
const PHRASAL =
  anyOf(`(?:clock|punch) (?:in|out|on|off), (?:write|set|ring|fire|open|free) up, close out, (?:take|knock|block) off,
  put in, tack on, send (?:out|back|over), go (?:ahead and|with), note that, can you, could you, please, lets`);
const COMMAND = `(?:${VERB} ${OBJECT}|${PHRASAL})\\b`;
const STARTS_A_COMMAND = new RegExp(`^${COMMAND}`, 'i');
const BEFORE_A_COMMAND = new RegExp(` (?=${COMMAND})`, 'gi');

// After these, the verb has a subject, or is a noun, or is someone else's to carry out.
const GOVERNS_THE_VERB = new RegExp(
  `\\b${anyOf(`(?<!(?:ready|good) )to, not, \\w+n't, dont, cant, wont, didnt, \\w+'(?:ll|d), gonna, wanna, gotta, never, and, or, i, we, you, he, she, they, who, will, would, should, can, could, must, might, may, do, does, did,
    said, says, say, saying, the, an?, my, his, our, their, your, no, any, oil, core, work, repair, purchase, parts, is, was, be, been,
    has, have, had, always, usually, how, already, better, rather, than, somebody, someone, nobody, anybody, ${FIRST_NAMES},
    (?:let|had|have|made|make|saw|see|watch|watched|heard|help|helped)(?: the| an?| my)? (?!it\\b)[a-z]+`)}(?: just| also| even| go| please)?$`,
);
const HAS_A_VERB =
  phrases(`is, owes?, like, prefers?, lost, spent, got, brought, forgot, told, made, did, wrote, ran, hit, quit, blew, keeps?, makes, pulls, shakes, blows, starting,  are, am, was, were, has, have, had, does, did, can, will, wants?, needs?, got, came, went, says, said,
  took, left, gave, sent, bought, paid, sold, broke, found, works, looks, sounds, likes, done, not, wrong, too, \\w\\w+(?:ed|ing), back (?:at|on|from), \\w+s at, ready, good, fine, lunch, break, time,
  \\w+s (?:an?|the|all|in|on|out|off|here|back|good|fine|ready|free|open|bad|shot|low|gone|up)`);

// One word ahead of a command is most often the name of someone else who is to do it.
const IS_NO_NAME = /(?:time|ing|done|finished|lunch|break)$/;

export function startsACommand(words: string): boolean {
  return STARTS_A_COMMAND.test(withoutLeadIn(words));
}

/** Where, in unpunctuated words, a command may begin. */
export function commandStartsIn(words: string): RegExpExecArray[] {
  return [...words.matchAll(BEFORE_A_COMMAND)].filter(
    ({ index }) => !GOVERNS_THE_VERB.test(words.slice(0, index).toLowerCase()),
  );
}

/** Whether normalised words are a whole statement, which a command could follow without a pause. */
export function isBackground(text: string): boolean {
  return (
    (withoutLeadIn(text).includes(' ') ? HAS_A_VERB.test(text) : IS_NO_NAME.test(text)) &&
    !startsACommand(text) &&
    !GOVERNS_THE_VERB.test(text)
  );
}

/** A recognizer marks no pause in "he is a veteran | knock 30 bucks off". */
export function backgroundAndCommand(text: string): [string, string] | undefined {
  const start = commandStartsIn(text).find(({ index }) => isBackground(text.slice(0, index)));
  return (
    start && [
      text.slice(0, start.index).replace(/(?: ,| so| just| but)+$/, ''),
      text.slice(start.index + 1),
    ]
  );
}
