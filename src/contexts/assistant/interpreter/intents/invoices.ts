import type { Fields } from '../../tool-call.js';
import { phrases } from '../hearing/rewrite.js';
import { centsIn } from './estimate-line.js';
import { type Context, forTheJob, type Intent, type Step } from './intent.js';

const METHODS: [method: string, cue: RegExp][] = [
  [
    'card',
    phrases(
      'card, visa, master ?card, amex, american express, discover, debit, credit, (?:apple|google) pay',
    ),
  ],
  ['cash', phrases('cash(?! out), dollar bills?')],
  ['check', phrases('check(?! out| engine), cheque')],
];
const METHOD = '(card|visa|master ?card|amex|discover|debit|credit|cash|check|cheque)';
const AMOUNT = '(MONEY|NUM)';
const CHECK_NUMBER =
  /\b(?:(?:check|cheque) (?:number |no )|(?<=\bcheck\b.*)number (?:is )?)(\d{1,8})\b|(?<=(?:dollars|bucks) .*)\bcheck (\d{3,8})$/;

const WHAT_IS_OWED = /\b(?:owes?d?|bill is|total is|out of) \d+(?=.*\d)/;

const INVOICE_NUMBER = /\binvoice (number |no )?(\d{3,8})\b(?![.:]\d| ?(?:dollars|bucks))/;

/** In "invoice 5001" the number is the invoice's own, unless an open job has it. */
function whichInvoice({ workOrder, text, slots, setting }: Context): Fields {
  const [, label, number] = INVOICE_NUMBER.exec(text) ?? [];
  const isAJob = !label && setting.names.jobs.some((job) => job.number === number);
  if (!number || isAJob) return { workOrder };
  const namesAJobToo = slots.job && slots.job.reference !== number;
  return { invoice: number, workOrder: namesAJobToo ? workOrder : undefined };
}

function payment(context: Context): Step {
  const { text, recent } = context;
  const which = whichInvoice(context);
  const [method, ...others] = METHODS.filter(([, cue]) => cue.test(text)).map(([name]) => name);
  if (others.length > 0) return { say: 'Tell me one payment at a time, and confirm each.' };

  const [checkPhrase = '', labelled, bare] = CHECK_NUMBER.exec(text) ?? [];
  const reference =
    labelled ?? bare ?? /\b(?:ending(?: in)?|last 4(?: are| is)?) (\d{4})\b/.exec(text)?.[1];
  const amountCents = centsIn({
    ...context,
    text: text
      .replace(checkPhrase, '')
      .replace(WHAT_IS_OWED, '')
      .replace(INVOICE_NUMBER, which.invoice ? 'invoice' : '$&'),
  });
  const inFull =
    /\b(?:in full|full amount|balance|rest|remainder|whole|everything|all of it|settled up|paid (?:it )?(?:up|off))\b/.test(
      text,
    );
  const amount = amountCents ?? (inFull ? recent.balanceCents : undefined);
  if (!amount) {
    const howMuch: Step = { ask: 'How much?', detail: 'cents', prefix: '$' };
    return inFull
      ? { lookUp: { tool: 'get_invoice', arguments: which }, otherwise: howMuch }
      : howMuch;
  }
  if (!method) return { ask: 'Was that cash, card or check?', detail: 'method', prefix: '' };
  return { arguments: { ...which, amountCents: amount, method, reference } };
}

function reasonIn(text: string): string | undefined {
  return /\b(?:because|since|reason(?: is)?) (.+)/.exec(text)?.[1];
}

export const invoiceIntents: Intent[] = [
  {
    tool: 'issue_invoice',
    does: 'prepare the invoice',
    kind: 'command',
    examples: ['Invoice the Camry', 'write up the final bill', 'bill it out'],
    cues: [
      '(issue|create|make|cut|write|write up|generate|prepare|finalize|run|do|raise|close out|draw|put together|post) (up )?(\\w+ )?(invoice|final bill)|(finalize|write up|cut|generate|make up|draw up) (his |her |their )?bill|get * (invoiced|billed)|(convert|flip|roll) * to invoice',
      'invoice (out )?(it|this|that|him|her|them|customer|JOB|PERSON)(?! (total|balance|number))',
      '(bill|cash|ring) (it|this|that|this one|him|her|them|JOB|PERSON) (out|up)( now| for JOB)?$|bill (it|him|her|them)$|ring up (JOB|PERSON)$|bill (out )?(JOB|PERSON|customer)$|turn * into invoice',
    ],
    knows: `final total pickup pick finished complete close ticket print counter pay`,
    gist: [
      'make|cut|create|write|run|do|close|finalize|generate|wrap|finish|get * ready',
      'invoice|final bill',
    ],
    plan: forTheJob,
  },
  {
    tool: 'get_invoice',
    does: 'read the invoice',
    kind: 'read',
    examples: [
      'What is the balance on 1842',
      'has Jordan paid',
      'read me the invoice',
      'show invoice 5001',
      'check on the invoice for the Camry',
      'what does she still owe',
    ],
    cues: [
      'invoiced?|billed|paid up|square|settled|balance|(has|have|did|is|are) * (paid|pay)|still owes?|left to pay|(amount|what is) (due|outstanding)',
    ],
    unless: 'out of balance|(did|have) we (pay|paid)',
    plan: (context) => ({ arguments: whichInvoice(context) }),
  },
  {
    tool: 'record_payment',
    does: 'record that payment',
    kind: 'report',
    examples: [
      'Took two hundred down on a Visa',
      'Jordan paid the balance in cash',
      'record a payment of $118.62 by check',
    ],
    cues: [
      `^((i|we) )?(just )?(took|take|got|collected|received|ran|run|record|log|put|apply|post|enter|charged?|swiped|mark|ring up|add) * (${AMOUNT} * (${METHOD}|down|deposit|payment)|(${METHOD}|deposit|payment) * ${AMOUNT})`,
      `(paid|is paying|put down|left|gave (me|us)|wrote|handed (me|us|over)|swiped|tapped|settled up) * (${METHOD}|deposit|in full|balance|rest)|(paid|put down) ${AMOUNT}|^mark * paid|put ${AMOUNT} down`,
      `^(record|take|log|enter|post|add) (${METHOD} )?(payment|deposit)|^${AMOUNT} (\\w+ ){0,2}(${METHOD}|deposit)`,
    ],
    unless:
      '(not|never|will|would|to|should) (\\w+ )?(paid|pay|put)|(i|we) paid|refund\\w*|(MONEY|NUM|cash|money|deposit) back|back (on|to|in)|declined|bounced|back$|check engine|to check|check (it|them|those|that|in|out)|fee|discount|credit (on|to|for)|estimate|drawer|till|mm|psi|32',
    continues: `^(by |on |in |with )?(${METHOD}|${AMOUNT})`,
    knows: `number ending last digits reference mastercard american express apple google tap chip swipe reader machine terminal
      personal company business toward towards against bill invoice balance due remaining remainder partial advance upfront front counter desk phone
      by via using dropped brought came stopped went cleared approved worth amount total bills picked`,
    gist: [
      `log|record|put|apply|post|enter|take|mark|run|ring|(he|she|they|customer|PERSON) (is |are )?(putting|paying|gave|dropped|brought)|${METHOD} (went through|cleared)|got`,
      `${AMOUNT}`,
      `${METHOD}`,
    ],
    plan: payment,
  },
  {
    tool: 'record_refund',
    does: 'record that refund',
    kind: 'command',
    examples: ['Refund fifty dollars to his card', 'gave Jordan twenty bucks back in cash'],
    cues: [
      `((i|we) )?(refund|refunded)|(record|issue|log|process|give|show) * refund|((i|we) )?(give|gave) * ${AMOUNT} (cash )?back`,
      `(put|credit|send|hand|handed|kick) * ${AMOUNT} (cash )?back|(give|gave|hand|handed) * back (\\w+ )?(${AMOUNT}|deposit)|(give|gave) * (deposit|money) back|(return|reverse) * (deposit|payment)`,
    ],
    knows: `core fee charge labor part difference tax card visa mastercard amex discover debit credit cash check cheque by via original partial drawer register till owe overcharge overpaid overpayment mistake invoice`,
    passesOver: '(for|since|because) .*',
    gist: [
      'credit|give|put|send|return|hand|kick|reverse|do|run|make',
      'back|refund',
      `${AMOUNT}`,
      `${METHOD}`,
    ],
    plan: (context) => {
      // "He paid 200 by card, give him 50 back in cash" holds two amounts and two methods.
      const own = { ...context, ...context.command, recent: {} };
      const asSaid = payment(own);
      const hasAmount = centsIn(own) !== undefined;
      // The method may stand in the background, but never the amount of a command that has its own.
      const widened = hasAmount
        ? {
            ...own,
            text: `${own.text} ${context.text}`,
            slots: { ...own.slots, cents: centsIn(own) },
          }
        : { ...context, recent: {} };
      const step = 'arguments' in asSaid ? asSaid : payment(widened);
      return 'arguments' in step
        ? { arguments: { ...step.arguments, reference: undefined, reason: reasonIn(context.text) } }
        : step;
    },
  },
  {
    tool: 'void_invoice',
    does: 'void that invoice',
    kind: 'command',
    examples: ['Void the invoice on 1842 because the labor is wrong'],
    cues: [
      '(void|cancel|reverse|delete|kill|undo|scrap|back out) (out )?(\\w+ ){0,2}invoice|void (\\w+ )?bill',
      '(\\w+ ){0,6}invoice * void (it|that)',
    ],
    mayMention: ['figures'],
    continues: '^(?!open|show|what|list)',
    knows: `labor price total amount tax name wrong mistake error duplicate issued last redo reason`,
    passesOver: '(for|since|because) .*',
    plan: (context) => ({
      arguments: { ...whichInvoice(context), reason: reasonIn(context.text) },
    }),
  },
  {
    tool: 'get_day_totals',
    does: "give the day's takings",
    kind: 'read',
    examples: ['What did we take in today', 'how much cash should be in the drawer'],
    cues: [
      'takings|drawer|in (till|register)|(what|how much) * we (take|taken|took|collect|collected|bring in|brought in)|(WHEN|day|days|yesterdays) (totals?|payments|receipts)',
    ],
    // An amount is the drawer's count, which belongs to closing the day.
    unless: '^(?!what|how|is|does|did|do|should).* MONEY',
    plan: ({ slots }) => ({ arguments: { date: slots.when?.date } }),
  },
  {
    tool: 'close_day',
    does: 'close the day',
    kind: 'command',
    examples: ['Close out the day', 'close the drawer with 318 dollars in cash'],
    cues: [
      '(close|close out|cash out|settle|reconcile) (for )?(day|till|register|books|WHEN( out)?$|WHEN (with|books|drawer|cash|counted|i counted|we counted)|drawer (with|at))|close out drawer|(run|do) (day close|close of day|close ?out|WHEN( close\\w*|$))|close (us|shop|it) out for (day|night|WHEN)|(close|wrap) up (day|books)',
    ],
    continues: `^(i |we )?(counted|there is|drawer|cash|${AMOUNT})`,
    knows: `count counted total night business end balance lock shut cents actual box`,
    plan: (context) => ({
      arguments: { date: context.slots.when?.date, countedCashCents: centsIn(context) },
    }),
  },
];
