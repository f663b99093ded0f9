import { orderNumberIn } from '../slots/order-number.js';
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
  return {
    workOrder,
    order: orderNumberIn(text),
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
  const quantity =
    countIn({ ...context, text: context.command?.text ?? context.text }) ??
    countIn({ ...context, text: /\bneed \d+/.exec(context.text)?.[0] ?? '' });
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
      `${BUY}( (it|that|them|those|this|my|his|her|everything|all|up|in|for|(to|from|with|through) \\w+|new|approved|front|rear|oem))*( (PART|parts?|SKU|NTH|JOB|\\w+ one)| (no|without) (appointment|bay|booking)|$)`,
      'get (PART|parts?|it|that) (on (it is|its) way|headed this way)|pull trigger on (PART|parts?)',
      `${BUY} * (no|without|skip|do not) (book|booking|schedul\\w+|bay|appointment)`,
    ],
    continues: '^(\\w+ ){0,6}(BAY|WHEN)',
    unless: `${NOT_A_PURCHASE}|(?<!(no|without|skip|not) )(${BOOKS_A_BAY})(?! * later)|stock|^order( number)? JOB$|(NUM|more) PART`,
    mayMention: ['figures', 'days'],
    knows: `approved quoted picked chose estimate only itself yet supplier rush ship shipped delivered delivery today`,
    passesOver:
      '(from|to|with|through|at) \\w+( (supply|auto|parts))*|(we will|and) (figure|sort|book|schedule|find|pick|do|worry).* later|(and |but )?(skip|no|without|do not) (schedul|book|bay|appointment).*',
    gist: ['get|grab|put|place', 'PART|parts?', 'order|from (?!stock|back|JOB|him|her|them)\\w+$'],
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
      `restock|reorder(?! list| point)|(order|buy) (up )?(everything|all|whatever) * low|(order|buy|get) NUM more$|replenish|(order|buy|get) * for (stock|shop)|order * (running|is|are) low`,
      '(put|place|make|build|cut|start|do|write up|get) (in |together |up )?stock (order|po)|(order|buy|get) (us |me )?NUM (more )?(\\w+ of )?(PART|SKU)(?! for (JOB|this|it))|(top|stock) (up|off) (on |our )?(PART|stock|everything)|order * (below|under) (min|minimum)',
    ],
    knows: `low running under below minimum par list items whatever anything short shelf supplier usual level`,
    passesOver: '(from|to|with|through|at) \\w+( (supply|auto|parts))*',
    gist: ['order|buy|reorder', 'NUM', 'more|low|stock|out of|down to', 'PART|SKU'],
    plan: restock,
  },
  {
    tool: 'list_low_stock',
    does: 'list what is running low',
    kind: 'read',
    examples: ['What are we running low on', 'what needs reordering'],
    cues: [
      'running (low|out)|(what|anything) * (low|out of|short on)|low stock|reorder\\w*|restock\\w*',
      '(below|under|at) (min|minimum|par)|need to (order|buy) for stock',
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
      `(dropped off|delivered|brought|dropped|(showed up|came by|is here) with) (\\w+ ){0,3}${GOODS}|^(check|log|book|sign) (it|them|those|that|${GOODS}) in$|^receive (it|them|that|those|everything)`,
      `back ?ordered (\\w+ )?${GOODS}|^(put|mark|log) ${GOODS} (down )?(as )?(here|in$|${BACK_ORDERED})`,
    ],
    unless:
      'not|never|no|none|nothing|wrong|broken|dead|damaged|cracked|should|supposed|stock|yesterday|^(see|check(?! in| \\w+ in$))|JOB (dropped|brought)|(customer|PERSON|he|she) (just )?(dropped|brought|showed|came|is here)|own',
    continues: `^((other|rest|NUM|one) |charging|working|running|holding|tested|torqued)`,
    knows: `supplier truck driver guy box counter dock door shelf hand ordered waiting correct other rest only half some short until till due expected says said called by minute ago look`,
    passesOver:
      '(from|to|with|through|at) \\w+( (supply|auto|parts))*|\\w+(?= delivery| shipment| order| driver)|\\w+(?= (driver |guy )?(just |only |finally )?(left|dropped|showed|came by|delivered|brought|sent|says|called|back ?ordered))',
    gist: [
      'check * in|log|mark|receive|sign for',
      'received?|arrived|delivered|delivery|showed|came in|landed',
      `${GOODS}`,
    ],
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
      '(log|record|mark|put|process|write up|do|start|set up) * (core|PART|part) * (going back|returned|return|sent back|back to)|(log|record|process|write up|do|start|set up) (core )?return',
      '(\\w+ ){0,6}(PART|core|part) * ((send|ship) (it|that|them|one) back|return (it|that|them|one))',
      '(old )?(PART )?cores? (is |has )?(\\w+ (up )?and )?(going|goes|went|gone|headed|heading) back',
    ],
    unless:
      '^put * back(?! to)|to (customer|PERSON|him|her|it is|stock|bench)|(customer|PERSON|he|she) wants',
    mayMention: ['days'],
    knows: `gave handed supplier credit refund deposit charge wrong extra unused defective damaged bad cracked broken size fit came sent box boxed picked driver pickup not`,
    passesOver: '(from|to|with|through|at) \\w+( (supply|auto|parts))*|(because|since) .*',
    gist: [
      'log|record|mark|process|write|put|send|ship|return',
      'cores?|PART|part',
      '(going|goes|go|went|sent|send|sending) (\\w+ )?back|return\\w*|(gave|handed|picked up|took) (\\w+ ){0,2}core',
    ],
    plan: (context) => {
      const kind = /\bcores?\b/.test(context.shape) ? 'core' : 'part';
      const reason = /\b(?:because|since) (.+)/.exec(context.text)?.[1];
      const quantity = countIn({ ...context, text: context.text.replace(reason ?? '', '') });
      return { arguments: { ...lineMeant(context), kind, quantity, reason } };
    },
  },
];
