import type { Fields } from '../../tool-call.js';
import { NOT_ALL_FOLLOWED } from '../accounting.js';
import { fits } from '../cues.js';
import { normalise } from '../hearing/normalise.js';
import { capitalised, phrases, squeeze } from '../hearing/rewrite.js';
import { hoursIn } from '../slots/amounts.js';
import type { Context, Step } from './intent.js';

type Kind = 'part' | 'labor' | 'sublet' | 'fee' | 'core' | 'discount';

interface Line {
  figures: Fields;
  job?: string;
  description: string;
}

const PRICE =
  /(?<![\w.])(\d+(?:\.\d\d)?)(?: (?:dollars?|bucks?)(?: (?:and )?(\d\d?) cents)?)?(?![\w.])/;
const COST = new RegExp(
  `\\b(?:our cost(?: is)?|costs? us|cost(?: is| of)?|we pay|paid) ${PRICE.source}`,
);
const QUANTITY =
  /(?:\b(?:add|put|on|in|quantity) | (?=\d+ (?:of them )?at ))(\d+(?:\.\d)?) (?!dollar|buck|for |to |off )(?:of them )?(?:(?:quarts?|gallons?|liters?) (?:of )?)?/;
const ONTO_A_JOB = /\b(?:to|on|onto|under) the ((?:\w+ ){1,3})job\b/;
const SCAFFOLDING = phrases(
  `(?:to|on|onto|in) (?:the|this|that|his|her|their) (?:estimate|quote|ticket|bill|ro|work order|job), also, on there, (?:we )?(?:are )?(?:subbing|subbed|sent)(?: out)?, one more, book, allow, as$, hit, do, since .*, because .*, (?:can|could|would) you, go ahead and, (?:i |we )?(?:am going to |going to )?need(?: to)?, there is, that$, (?<=add )that, lets, please, okay, ok, add, put, charge(?= |$)(?<!core charge), bill, tack, throw, include, stick, toss, figure, write, apply, give, take, knock,
  call it, it needs, needs, (?:a |another )?line(?: item)?, of labor, labor, sublet, (?:an|per) hour, each, apiece, a piece, a quart, extra, more, another,
  sell(?: it)?, him, her, them, customer, about, off, worth`,
  'g',
);
const LOOSE_ENDS =
  /^(?:(?:the|a|an|for|to|on|in|of|at|and|as|it|is|up|out|with)(?: |$))+|(?:(?:^| )(?:the|a|an|for|to|on|in|of|at|and|as|it|is|with))+$/g;

const SPEAKS_OF_BILLING = [
  'add\\w*|tack|include|estimate|ticket|bill|labor|fee|discount|sublet|line|coupon|credit|comp|core|part|diagnosis',
  'off|call it|book|flag|allow|pays|extra|another|more|each|(on|to) (there|it|JOB|PERSON)',
  'charge (him|her|them|customer|PERSON|HOURS|MONEY|NUM)|(put|throw|toss|stick|figure) (in |on |down |me down for )?HOURS (for|to|on|of)',
  '(put|throw|toss|stick) (in|on|it|that) * (MONEY|NUM)|PART (at |for )?(MONEY|NUM)|needs * HOURS',
].join('|');
const TAKES_MONEY_OFF =
  'discount|coupon|credit|comp|shave|knock|(MONEY|NUM) (\\w+ )?(off|break)|off (MONEY|NUM)';
const NOT_A_DESCRIPTION = phrases(
  'not, math, recommended, seems?, sounds?, till, until, by, or, instead, than, bump, raise, increase, reduce',
);

function kindOf({ shape, slots }: Context): Kind {
  if (fits(TAKES_MONEY_OFF, shape) && !slots.hours) return 'discount';
  if (
    /\b(?:sublet\w*|sub (?:it )?out|subbed|subbing|machine shop|outside (?:shop|vendor|supplier)|(?:send|sent|sending|farm) (?:it )?out)\b/.test(
      shape,
    )
  )
    return 'sublet';
  if (
    /\bcore (?:charge|deposit|fee)|MONEY (?:for )?(?:PART )?core\b|(?<!heater )\bcore (?:at |for )?(?:MONEY|NUM)/.test(
      shape,
    )
  )
    return 'core';
  if (slots.hours !== undefined || /\blabor\b/.test(shape)) return 'labor';
  if (/\b(?:fee|disposal|hazmat|shipping|freight|storage|tow|towing|supplies)\b/.test(shape))
    return 'fee';
  return slots.parts || /\bpart\b/.test(shape) ? 'part' : 'fee';
}

/** Whether a bare figure was said as two numbers, such as "eight ninety nine", which reaches us as 899. */
function isInHalves(figure: string, words: string): boolean {
  return (
    /^\d{3,5}$/.test(figure) &&
    !words.includes(figure) &&
    !/(?:hundred|thousand|grand)/i.test(words)
  );
}

function centsOf([phrase, whole = '', cents]: RegExpExecArray, words: string): number {
  const isPerItem = /\b(?:each|a ?piece|a quart)\b/i.test(words);
  const looksLikeATag =
    /^\d{2,3}(?:49|95|99)$/.test(phrase) &&
    !words.includes(`$${whole}`) &&
    !/thousand|teen hundred/i.test(words);
  return looksLikeATag || (isInHalves(phrase, words) && (phrase.length > 3 || isPerItem))
    ? Number(whole)
    : Math.round(Number(whole) * 100) + Number(cents ?? 0);
}

/** Takes each figure out of the sentence in turn; the words that remain describe the line. */
function readLine({ text, words, slots }: Context): Line {
  let rest = text;
  const take = (pattern: RegExp | string | undefined): RegExpExecArray | null => {
    const found = pattern ? new RegExp(pattern).exec(rest) : null;
    if (found) rest = rest.replace(found[0], ' ');
    return found;
  };
  take(slots.job && `(?:(?:to|on|for) )?(?:the )?${slots.job.phrase}`);
  take(hoursIn(rest)?.phrase);
  const job = take(ONTO_A_JOB)?.[1]?.trim();
  const cost = take(COST);
  const quantity =
    (rest.match(/\d+(?:\.\d+)?/g) ?? []).length + Number(!!cost) > 1 ? take(QUANTITY) : null;
  const price = take(PRICE);
  return {
    job,
    description: squeeze(rest.replace(SCAFFOLDING, ' ')).replace(LOOSE_ENDS, ''),
    figures: {
      hours: slots.hours,
      quantity: quantity ? Number(quantity[1]) : undefined,
      unitCostCents: cost ? centsOf(cost, words) : undefined,
      unitPriceCents: price ? centsOf(price, words) : undefined,
    },
  };
}

/** Any words can describe a line, so something else must show that "give it half an hour" is about the bill. */
function doubtAbout({ description, figures }: Line, { shape, text }: Context): string | undefined {
  if (fits('each|a ?piece', text) && !figures.quantity) return "I didn't hear how many.";
  if (
    figures.hours &&
    figures.unitPriceCents &&
    !fits('(an|per) hour|rate', text.replace(hoursIn(text)?.phrase ?? '', ''))
  )
    return 'I took the price as an hourly rate.';

  if (NOT_A_DESCRIPTION.test(description)) return NOT_ALL_FOLLOWED;
  const isBilling = fits(SPEAKS_OF_BILLING, shape) || /\d\.\d|tenth/.test(text);
  return isBilling ? undefined : 'That may not be about the estimate.';
}

export function planLine(context: Context): Step {
  const { workOrder, slots, shape, given } = context;
  if (shape.includes('percent'))
    return { say: 'I take discounts as an amount. Say, for example, take twenty dollars off.' };

  const kind = kindOf(context);
  // A command with its own figure and subject needs no background: "it was 20, but make it a 30 dollar discount".
  const { command } = context;
  const isWhole =
    command?.slots.cents && !fits('^\\w+ (it|that)|^\\w+ (him|her|them) MONEY$', command.shape);
  const own = isWhole ? { ...context, ...command } : context;
  const line = readLine(own);
  const description =
    given.description ?? (line.description || line.job || (kind === 'discount' ? 'discount' : ''));
  if (/\d (?:dollars?|bucks?|hours?|tenths?)\b/.test(line.description)) {
    return { say: 'I heard more figures than one line takes. Say one line at a time.' };
  }
  if (kind === 'labor' && !slots.hours)
    return { ask: 'How many hours?', detail: 'hours', prefix: '' };
  if (!description) return { ask: 'What is that for?', detail: 'description' };
  if (kind !== 'labor' && !line.figures.unitPriceCents && !line.figures.unitCostCents) {
    return { ask: 'At what price?', detail: 'cents', prefix: '$' };
  }
  const whole = (line.figures.unitPriceCents as number) / 100;
  const couldBeEither =
    /^\d(?:25|49|50|75|95|99)$/.test(String(whole)) &&
    !slots.cents &&
    isInHalves(String(whole), context.words);
  if (couldBeEither && (kind === 'part' || kind === 'fee')) {
    const answer = PRICE.exec(normalise(given.price ?? ''));
    if (!answer || isInHalves(answer[0], given.price ?? ''))
      return { ask: `Is that ${(whole / 100).toFixed(2)}, or ${whole} dollars?`, detail: 'price' };
    line.figures.unitPriceCents = centsOf(answer, given.price ?? '');
  }

  const condition =
    kind === 'part' ? /\b(?:used|rebuilt|reconditioned)\b/.exec(shape)?.[0] : undefined;
  const job = capitalised(line.job ?? description);
  return {
    arguments: {
      workOrder,
      job,
      kind,
      description: capitalised(description),
      condition,
      ...line.figures,
    },
    doubt: doubtAbout(line, context),
  };
}

/** The one amount of money in a sentence, with or without its unit. */
export function centsIn({ text, words, slots }: Context): number | undefined {
  const amount = PRICE.exec(
    text.replace(slots.job?.phrase ?? '', '').replace(/\b(?:ending(?: in)?|last 4) \d+/, ''),
  );
  return slots.cents ?? (amount ? centsOf(amount, words) : undefined);
}
