import { normalise } from './hearing/normalise.js';
import { anyOf, phrases } from './hearing/rewrite.js';

/** `confirm` is unmistakable; `yes` could have been meant for someone else in the shop. */
export type Assent = 'confirm' | 'yes' | 'no';

const PADDING = anyOf(
  'you know what, on second thoughts?, please, thanks, thank you, and, then, now, just, well, oh, so, lets, sir, man, for me, actually',
);
const IT =
  '(?: (?:it|that|this|them|both|(?:the|that|this) (?:order|purchase|booking|appointment|part|request|transaction|payment|invoice|whole thing)|order)(?: and the (?:booking|appointment|bay))?)?';
const WHAT_WAS_READ =
  '(?:that|it|everything|all that|(?:that|the) (?:time|price|part|bay|day|order))';
const YES =
  anyOf(`yes, yeah, yep, yup, yea, sure(?: thing)?, you got it, exactly, of course, i am sure, sounds like a plan, approved, that is a (?:yes|go), it is a go, that will (?:work|do), (?:send|push|run) (?:it|that) through, get it done, i agree, agreed, ok, okay, alright, all right, correct, right, affirmative, absolutely, definitely, you bet, uh huh,
  perfect, great, good, fine, 104, roger(?: that)?, ${WHAT_WAS_READ} (?:all )?(?:is|sounds|looks) (?:all |about |exactly )?(?:right|correct|good|fine|great|it|perfect|ok|okay)(?: (?:by|to|with) me)?, ${WHAT_WAS_READ} works, (?:i am|we are) (?:good|fine|all set)(?: with (?:it|that))?, all set, copy(?: that)?, by all means, let (?:it|her) rip, (?:put|send) the order (?:in|through), get (?:it|that) (?:ordered|coming|booked), you are good, (?:that is )?(?:exactly )?what (?:i|we) (?:want|need|wanted), spot on, bingo, all of it, (?:sounds|looks|all) (?:good|right|great)(?: to me)?,
  that is (?:what i want|the one),
  (?:that )?works, go ahead(?: with${IT})?, go for it, go, do${IT}, proceed, make it (?:so|happen), (?:send|book|order|place|submit|run|buy|ship|record|issue)${IT},
  lock (?:it|that) in, pull the trigger, put (?:it|that) through, good to go, we are good`);
const CONFIRM = `(?:i )?confirm(?:ed|ing)?${IT}`;
const NO =
  anyOf(`no, nope, nah, negative, wait, stop, abort, hold (?:on|off|up)(?: on${IT})?, hold${IT}, hang on, not (?:yet|now|right now|today), never ?mind${IT},
  (?:cancel|scratch|forget|drop|kill|scrap|skip|undo|nix|belay)${IT}, forget about it, do not(?: (?:do|order|book|confirm|send|place|buy|go ahead(?: with)?))?${IT}(?: anything)?(?: yet)?,
  (?:that|it) is (?:wrong|not right), (?:(?:that|it) is the )?wrong(?: (?:bay|part|day|time|one|job|truck|car|price))?,
  lets not, i do not want (?:it|that|to), (?:i )?changed my mind, back out, call it off, leave it, for now, after all`);

// A refusal does no harm, so it may be padded with any of these: "no, I don't want to go through with it".
const REFUSAL_PADDING = anyOf(
  `whoa, woah, hey, oops, ugh, i, we, will, want, to, do, it, that, this, the, on, with, go, through, ahead, order(?:ing)?, place, buy, book, send, record, confirm, anything, any, of, all, right, after, later, yet, please, me, let, think, about, a, sec(?:ond)?, minute, sorry, thing, request, one, way`,
);

function onlyOf(...kinds: string[]): RegExp {
  return new RegExp(`^(?:(?:${[...kinds, PADDING].join('|')}) )+$`);
}

const AGREES = onlyOf(CONFIRM, YES);
const REFUSES = onlyOf(NO, REFUSAL_PADDING, 'yes', 'yeah', 'ok', 'okay');
const LONGEST_ANSWER = 14;

/** A yes or a no, only when that is all that was said: "yes but in bay 3" is neither. */
export function assentIn(words: string): Assent | undefined {
  const text = `${normalise(words).replaceAll(' ,', '')} `;
  if (text.split(' ').length > LONGEST_ANSWER) return undefined;
  if (REFUSES.test(text) && new RegExp(`\\b${NO} `).test(text)) return 'no';
  if (!AGREES.test(text) || words.trim().endsWith('?')) return undefined;
  if (new RegExp(`\\b${CONFIRM} `).test(text)) return 'confirm';
  return new RegExp(`\\b${YES} `).test(text) ? 'yes' : undefined;
}

const TURNS_IT_DOWN =
  /^(?:(?:oh|wait|whoa|hold on|actually|,) )*(?:no|nope|nah|never ?mind|lets not|stop|negative|do not (?:do|order|book|buy|send|place))\b|(?<!not )\b(?:cancel|scrap|scratch|forget|kill) (?:it|that)\b/;

/** A no with its reasons, as in "nope, that's not what I wanted". */
export function turnsItDown(text: string): boolean {
  return (
    TURNS_IT_DOWN.test(text) && !/\b(?:no (?:problem|worries)|yes|confirm|go ahead)\b/.test(text)
  );
}

const ORDERS = [
  'prepare_purchase',
  'prepare_purchase_and_schedule',
  'prepare_restock',
  'order_part',
];

/** Words of assent that name a deed, with the tools whose read-backs they can agree to. */
const DEEDS: [RegExp, tools: string[]][] = [
  [phrases('order, ordered, coming, part, purchase, buy, place, ship'), ORDERS],
  [
    phrases('book, booked, booking, appointment'),
    ['prepare_purchase_and_schedule', 'book_service_slot'],
  ],
  [phrases('invoice'), ['issue_invoice']],
  [phrases('payment'), ['record_payment']],
  [phrases('issue'), ['issue_invoice', 'record_refund']],
  [phrases('record'), ['record_payment', 'record_refund', 'record_customer_decision']],
  [
    phrases('send'),
    [...ORDERS, 'trigger_notification', 'respond_to_estimate', 'log_service_request'],
  ],
];

/** "Place the order" agrees to an order, and never to a cancellation that happens to be waiting. */
export function suitsTool(words: string, tool: string): boolean {
  const text = normalise(words);
  return DEEDS.every(([deed, tools]) => !deed.test(text) || tools.includes(tool));
}
