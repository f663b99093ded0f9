import { type Context, type Intent, type Step, withNothing } from './intent.js';
import { BOOKS_A_BAY, BUY, NOT_A_PURCHASE, withApprovedOffer } from './scheduling.js';

const GOODS = '(PART|parts?|SKU|order|po|delivery|shipment)';
const CAME =
  '(showed( up)?|came( in)?|arrived|(is|are) (here|in$)|got here|(was|were|got) (delivered|dropped off)|turned up|landed)';
const BACK_ORDERED = 'back ?order(ed)?';

/** "Only one of the two rotors" is one. */
function countIn({ text, slots }: Context): number | undefined {
  const rest = text
    .replace(slots.job?.phrase ?? '', '')
    .replace(/\b(?:po|purchase order) (?:number )?\d+/, '');
  const count =
    /\b(?<!this |that |wrong |old |new |at |bay )(one|\d{1,3}(?:\.\d+)?)\b(?! dollars| days| weeks|th\b)/.exec(
      rest,
    )?.[1];
  return count === 'one' ? 1 : count === undefined ? undefined : Number(count);
}

function lineMeant({ workOrder, text, slots }: Context): Record<string, string | undefined> {
  const number = /\b(?:po|p o|purchase order) (?:number )?(\d+)/.exec(text)?.[1];
  return {
    workOrder,
    order: number && `PO-${number}`,
    part: slots.sku ?? slots.parts?.[0]?.phrase,
  };
}

function receive(context: Context): Step {
  const { shape, slots } = context;
  if (!new RegExp(BACK_ORDERED).test(shape)) {
    const quantity = countIn(context);
    if (!quantity && /\b(?:only|some|part of|half|partial|short)\b/.test(shape)) {
      return { ask: 'How many came?', detail: 'numbers', prefix: '' };
    }
    const parts = new Set(slots.parts?.map((part) => part.phrase));
    if (parts.size < 2) return { arguments: { ...lineMeant(context), quantity } };
    if (quantity) return { say: 'Tell me one part at a time, with how many came.' };
    return { each: [...parts].map((part) => ({ ...lineMeant(context), part })) };
  }

  if (!slots.when?.date) return { ask: 'When is it expected now?', detail: 'when', prefix: '' };
  const quantity = new RegExp(`${CAME}|\\bgot\\b`).test(shape) ? countIn(context) : undefined;
  return {
    arguments: {
      ...lineMeant(context),
      quantity,
      backOrderedUntil: slots.when.lastDate ?? slots.when.date,
    },
  };
}

function restock(context: Context): Step {
  const part = context.slots.sku ?? context.slots.parts?.[0]?.phrase;
  const quantity = countIn(context);
  if (part && !quantity) return { ask: 'How many?', detail: 'numbers', prefix: '' };
  return { arguments: { part, quantity } };
}

export const partsCounterIntents: Intent[] = [
  {
    tool: 'prepare_purchase',
    does: 'order the approved parts',
    kind: 'command',
    examples: ['Order the alternator', 'get the parts for the Camry on order', 'place the order'],
    cues: [
      `${BUY}( (it|that|them|those|this|everything|all|up|in|for|new|approved|front|rear|oem))*( (PART|parts?|SKU|NTH|JOB|\\w+ one)|$)`,
    ],
    continues: '^(\\w+ ){0,6}(BAY|WHEN)',
    unless: `${NOT_A_PURCHASE}|${BOOKS_A_BAY}|stock|^order( number)? JOB$`,
    plan: (context) =>
      withApprovedOffer(context, (supplierSku) => ({
        arguments: { workOrder: context.workOrder, supplierSku },
      })),
  },
  {
    tool: 'prepare_restock',
    does: 'order stock for the shelf',
    kind: 'command',
    examples: ['Order ten oil filters for the shelf', 'restock everything that is low'],
    cues: [
      `restock|reorder(?! list| point)|replenish|(order|buy|get) * for (stock|shop)|order * (running|is|are) low`,
    ],
    plan: restock,
  },
  {
    tool: 'list_low_stock',
    does: 'list what is running low',
    kind: 'read',
    examples: ['What are we running low on', 'what needs reordering'],
    cues: [
      'running (low|out)|(what|anything) * (low|out of|short on)|low stock|reorder\\w*|restock\\w*',
    ],
    unless: 'PART|JOB',
    plan: withNothing,
  },
  {
    tool: 'receive_parts',
    does: 'record those parts as received',
    kind: 'report',
    examples: [
      'Only one of the two rotors showed up',
      'the parts for the Camry are here',
      'receive the alternator',
      'the starter is back ordered until Friday',
    ],
    cues: [
      `${GOODS}( (for|from|on) \\w+)?( just| all| finally| both| have| has)* ${CAME}(?! (with|for(?! JOB)|at|on|off|out|loose|apart|back|undone))`,
      `^((i|we) )?(just |only )?(received?|check in|checked in|book in|log in) * ${GOODS}`,
      `^((i|we) )?(just |only )?got (only )?((one|NUM) of * PART|${GOODS} (in|from \\w+|delivered))`,
      `^mark * ${GOODS} * (received|arrived|delivered)|${GOODS} * (is|are|on) ${BACK_ORDERED}`,
    ],
    unless:
      'not|never|no|none|nothing|wrong|broken|damaged|cracked|should|supposed|stock|yesterday|^(see|check(?! in))',
    continues: `^(other|rest|NUM|one) `,
    plan: receive,
  },
  {
    tool: 'return_part',
    does: 'record that return',
    kind: 'command',
    examples: ['Return the alternator core', 'send one rotor back because it is the wrong size'],
    cues: [
      '(i am |we are )?(return|returning|send back|sending back) * (PART|core|part|SKU)',
      '(i am |we are |i |we )?(send|sending|sent|ship|shipped) (\\w+ ){0,3}(PART|core|part|SKU) back',
      '(PART )?(core|PART) (is going|goes|went) back( to supplier|$)|(log|record) * (core|PART) return',
    ],
    unless: 'to (customer|PERSON|him|her|stock|bench)',
    plan: (context) => {
      const kind = /\bcore\b/.test(context.shape) ? 'core' : 'part';
      const reason = /\b(?:because|since) (.+)/.exec(context.text)?.[1];
      const quantity = countIn({ ...context, text: context.text.replace(reason ?? '', '') });
      return { arguments: { ...lineMeant(context), kind, quantity, reason } };
    },
  },
];
