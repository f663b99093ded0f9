import { stemmer } from 'stemmer';
import { wordsOf } from '../slots/job.js';
import { slotsIn } from '../slots/slots.js';
import { SERVICE, workIn } from '../slots/work.js';
import { centsIn } from './estimate-line.js';
import type { Context, Intent, Step } from './intent.js';

const PAPER = '(estimate|ticket|bill|JOB)';
const CHARGE = '(fee|line|discount|coupon|labor|charge|sublet)';
const CHANGE =
  '(make|change|set|bump|raise|drop|lower|cut|adjust|put|knock|update|correct|fix|bring|take|reduce|increase|up|reprice|mark)';
const ABOUT_A_FIGURE = `wrong short low high instead not than only more correct fix line estimate install
  replacement replace flat book per hour hourly total read say each quantity price`;
const OLD_FIGURE = / (?:from|not|instead of) [\d.]+(?: hours?| dollars| bucks)?/;
const REMOVED =
  /\b(?:remove|delete|take off|take out|take|pull|drop|strike|scratch|cut|yank|ditch|axe|zap|erase|waive|lose|get rid of|get|kill) (?:the |that |this )?(?:whole |entire )?(.+?)(?= (?:back )?(?:off|from|out|on)\b|$)/;

/** In "we're eating the labor, delete that line", the background says which. */
function lineNamed({ text, command, slots }: Context): string | undefined {
  const named = REMOVED.exec(command?.text ?? text)?.[1]?.replace(
    /\b\S+ dollars? | (?:line|charge|job)$/g,
    '',
  );
  if (named && !/^(?:it|that|this|them|line|job|last|last one)$/.test(named)) return named;
  return (
    (command ?? named) &&
    (/\blabor\b|\b\w+ fee\b|\bdiscount\b/.exec(text)?.[0] ?? workIn(text, slots.parts))
  );
}

/** What is named may be a whole job or one line of it, and only the estimate can tell. */
function remove(context: Context): Step {
  const { workOrder, slots, recent, given } = context;
  const named = given.line ?? lineNamed(context);
  if (!named) return { ask: 'Which line?', detail: 'line' };

  const byLine: Step = { arguments: { workOrder, line: named } };
  if (!recent.estimateJobs)
    return { lookUp: { tool: 'get_estimate', arguments: { workOrder } }, otherwise: byLine };

  const stems = wordsOf(named).map(stemmer);
  const isJob = recent.estimateJobs.some(({ name }) =>
    stems.every((stem) => wordsOf(name).map(stemmer).includes(stem)),
  );
  return isJob && !slots.hours ? { arguments: { workOrder, job: named } } : byLine;
}

/** "From 1.2 to 1.8" and "1.8, not 1.2" each name the old figure too. */
function towardsTheNewFigure(context: Context): Context {
  const text = context.text.replace(OLD_FIGURE, '');
  return text === context.text
    ? context
    : { ...context, text, slots: slotsIn(text, context.setting).slots };
}

function changeLabor(context: Context): Step {
  const { workOrder, slots, shape, text } = towardsTheNewFigure(context);
  const line = [workIn(text, slots.parts) ?? [], 'labor'].flat().join(' ');
  const number = slots.numbers?.[0];
  if (/\b(?:rate|hourly|per hour)\b/.test(shape) || /\d (?:dollars |bucks )?an hour/.test(text)) {
    return {
      arguments: { workOrder, line, unitPriceCents: centsIn(towardsTheNewFigure(context)) },
    };
  }

  // "One fifty" is an hour and a half, once we know that it is hours.
  const bareHours =
    number && /\bhours?\b/.test(shape) ? (number >= 100 ? number / 100 : number) : undefined;
  const quantity = slots.hours ?? bareHours;
  if (quantity) return { arguments: { workOrder, line, quantity } };
  if (/\b(?:total|flat)\b/.test(shape)) {
    return {
      say: 'Labor is hours times a rate. Tell me the hours or the rate, or add a discount.',
    };
  }
  return { ask: 'Is that hours, the labor total, or the hourly rate?', detail: 'unit', prefix: '' };
}

function changeLine(spoken: Context): Step {
  const context = towardsTheNewFigure(spoken);
  const { workOrder, slots, shape, text } = context;
  const charge = /\b(?:(?!the )\w+ )?(?:fee|discount|coupon)\b/.exec(text)?.[0];
  const line = charge ?? [slots.parts?.[0]?.phrase ?? [], 'part'].flat().join(' ');
  if (/\b(?:quantity|count)\b/.test(shape))
    return { arguments: { workOrder, line, quantity: slots.numbers?.[0] ?? 1 } };
  if (slots.cents ?? charge ?? /\b(?:price|sell|reprice|charge)\b/.test(shape))
    return { arguments: { workOrder, line, unitPriceCents: centsIn(context) } };
  return { ask: 'Is that the quantity or the price?', detail: 'unit', prefix: '' };
}

export const estimateEditIntents: Intent[] = [
  {
    tool: 'remove_estimate_line',
    does: 'take that off the estimate',
    kind: 'command',
    examples: ['Take the belt off the estimate', 'remove the disposal fee'],
    cues: [
      `(remove|delete|take|pull|drop|strike|lose) (?!MONEY (off|from)|NUM|HOURS|me )(\\w+ ){1,4}(off|from|out)( of)? (this |his |her |JOB )?${PAPER}(?<!JOB)`,
      `(remove|delete|drop|strike|lose|kill|take off|take out|get rid of) (\\w+ ){0,3}${CHARGE}(?! (to|by))`,
      `((comp|waive|eat|forget) (\\w+ ){1,2})?take (\\w+ ){0,3}${CHARGE} (back )?(off|out)`,
      `(remove|delete|take|pull|drop|strike|scratch|cut|kill|get) (?!MONEY|NUM|HOURS|me )(\\w+ ){1,5}(off|from|out)( of)? (this |that |his |her |JOB |PERSON )*(estimate|ticket|bill|there(?<!out of there))`,
      `(remove|delete|drop|strike|scratch|kill|waive) (whole |entire )?(front |rear )?(PART|${SERVICE}) (job|line)|waive (\\w+ ){0,3}${CHARGE}`,
    ],
    hints: [`^(remove|delete) (front |rear )?(PART|${SERVICE})$|^take ${SERVICE} off$`],
    unless: '^(take|pull|get) (\\w+ )?PART (out|off)$',
    mayMention: ['figures'],
    knows: `completely altogether entirely part item that extra last diagnosis shop supplies disposal core estimate no charge free`,
    gist: [
      'remove|delete|get rid of|drop|kill|strike|scratch|lose|waive|(take|pull|knock) (it|that|them) (off|out)',
      'line|labor|fee|discount',
    ],
    plan: remove,
  },
  {
    tool: 'update_estimate_line',
    name: 'change_labor',
    does: 'change the labor',
    kind: 'command',
    examples: [
      'Make the labor two hours',
      'bump labor to one point five',
      'set the labor rate to 120',
    ],
    cues: [
      `${CHANGE} (up |down )?(that |this |JOB |hourly )?(front |rear )?(PART )?(labor|hours|book time|rate) * (NUM|HOURS|MONEY)`,
      '(\\w+ ){0,5}(labor|hours|book time|rate) * (should be|needs to be|ought to be|(make|change|set|bump|cut|drop) (it|that)( up| down)?( to)?) (NUM|HOURS|MONEY)',
    ],
    unless:
      'labor * by|(MONEY|NUM|HOURS) (off|from|for(?! him| her| them))|^(put|take|mark) labor (?!at|to|up|down)',
    mayMention: ['figures'],
    knows: ABOUT_A_FIGURE,
    gist: [
      `${CHANGE}|do|run|call|(i |we )?(need|want)(?= labor)`,
      'labor|book time|rate',
      'MONEY|HOURS|NUM',
    ],
    plan: changeLabor,
  },
  {
    tool: 'update_estimate_line',
    does: 'change that line',
    kind: 'command',
    examples: ['Change the price of the belt to forty dollars', 'set the oil quantity to six'],
    cues: [
      `${CHANGE} (\\w+ ){0,3}(PART|fee|discount|coupon)( part| line)?( price| quantity| count)?( on (JOB|estimate))?( from \\w+)?( up| down)? to (NUM|MONEY|one)( each| even)?$`,
      '(\\w+ ){0,3}(PART|fee|discount)( price| quantity)? (should be|needs to be) (MONEY|NUM)',
      'make (\\w+ )?(PART|fee|discount) MONEY$',
      '(sell|price|charge|reprice) (him |her |them )?PART (for|at) (MONEY|NUM) instead|(make|change|set) (PART price|price (of|on) PART) (MONEY|NUM)',
    ],
    unless: 'labor|hours|psi|mm|torque|volts',
    mayMention: ['figures'],
    knows: `${ABOUT_A_FIGURE} sell selling unit cost bill charge`,
    gist: [`${CHANGE}`, 'price|quantity', '(to|at|it) (MONEY|NUM)'],
    plan: changeLine,
  },
  {
    tool: 'add_saved_job',
    does: 'add that saved job',
    kind: 'command',
    examples: ['Add an oil change', 'put an alignment on the estimate'],
    cues: [
      `(add|put|throw|tack|include|estimate|stick|toss|slap|drop|sell|load) (on |in |him |her |them )?(our |that )?((saved|canned|menu|standard|regular|basic|usual|synthetic|full) )*(${SERVICE}|(saved|canned|menu) job \\w+)`,
      `(\\w+ ){0,4}(wants?|needs?|due for|asked for|like) (\\w+ )?${SERVICE} * (add|put|throw|tack|stick) (it|that|one)`,
    ],
    unless: 'HOURS|MONEY|NUM|sublet|fee|declined',
    knows: `package special service preset template kit deal bill estimate conventional lube top due overdue`,
    plan: ({ workOrder, text }) => {
      const named =
        /\b(?:saved|canned|menu) job (?!(?:to|on|in|onto|too)\b)(?:for )?(.+?)(?= (?:to|on) |$)/.exec(
          text,
        )?.[1];
      return { arguments: { workOrder, savedJob: named ?? workIn(text) } };
    },
  },
  {
    tool: 'add_declined_job',
    does: 'offer the declined work again',
    kind: 'command',
    examples: ['Add the brakes they declined last time', 'bring back the declined work'],
    cues: [
      '(add|bring back|re ?offer|offer|re ?estimate|re ?quote|put|pull in|estimate) * (declined|deferred)',
      '(\\w+ ){0,6}declined * (last|before) * (add|put|bring) (it|that|them|those)',
    ],
    unless: 'note|^put * (as|down) declined',
    knows: `last previous earlier before visit month year week recommended`,
    plan: ({ workOrder, text, slots }) => ({
      arguments: { workOrder, job: workIn(text, slots.parts) },
    }),
  },
];
