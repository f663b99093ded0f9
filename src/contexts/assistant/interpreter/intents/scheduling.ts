import { orderNumberIn } from '../slots/order-number.js';
import { shopNow, windowOf } from '../slots/when.js';
import { ABOUT_A_BOOKING } from './bookings.js';
import { WHICH_DAY, withNothing, type Context, type Intent, type Step } from './intent.js';
import { withOffer } from './offer.js';

// Long enough for most single repairs. The read-back gives the end, so it can be corrected.
const USUAL_BOOKING_HOURS = 2;

export const BUY =
  '(order|buy|purchase|(place|send|submit)( in)? (order|po)|call in (PART|part|order)|put (in )?(order|po)( in)?|(cut|write|fire off|send out|raise|do|create|start|write up) po|set up order|get * (ordered|on order|coming))';
const BOOK =
  '(schedule|book|put|reserve|hold|slot|block|get|set|stick|bring|give|pencil|throw|grab)';

export const BOOKS_A_BAY =
  'BAY|bay|book|schedule|reserve|pencil|(put|get|bring) (it|JOB) in * WHEN';
export const NOT_A_PURCHASE = '^order (is|was|has|got|came|went|should|(them|those|these) by)';

function orderAndBook(context: Context): Step {
  const { workOrder, slots, setting } = context;
  const { bay, when } = slots;
  if (!bay)
    return {
      ask: when ? 'Which bay?' : 'Which bay should I book with it, and when?',
      detail: 'bay',
      prefix: 'bay',
    };
  if (!when?.date) return WHICH_DAY;
  if (when.from === undefined && !when.partOfDay)
    return { ask: 'What time?', detail: 'when', prefix: 'at' };

  const window = windowOf(when, setting, slots.hours ?? USUAL_BOOKING_HOURS);
  return withApprovedOffer(context, (supplierSku) => ({
    arguments: { workOrder, bay, ...window, supplierSku },
  }));
}

/** The approved part is bought unless another was singled out here and now. */
export function withApprovedOffer(context: Context, plan: (supplierSku?: string) => Step): Step {
  const { comparison } = context.recent;
  return withOffer(
    { ...context, recent: { comparison: comparison && { ...comparison, chosen: undefined } } },
    plan,
  );
}

function showSchedule({ slots: { bay, when } }: Context): Step {
  return { arguments: { bay, from: when?.date, to: when?.lastDate ?? when?.date } };
}

function findSlot({ slots: { bay, when = {}, hours }, setting }: Context): Step {
  if (when.from !== undefined) return { arguments: { bay, ...windowOf(when, setting, hours) } };

  const window = windowOf(when, setting);
  const lastDate =
    when.lastDate ?? when.date ?? shopNow(setting).plus({ weeks: 1 }).toISODate() ?? undefined;
  const { end } = windowOf({ ...when, date: when.partOfDay ? when.date : lastDate }, setting);
  // A part of the day is asked about as a whole; a day or a week is searched for a gap.
  const gapHours = hours ?? (when.partOfDay ? undefined : USUAL_BOOKING_HOURS);
  return {
    arguments: {
      bay,
      start: window.start,
      end,
      durationMinutes: gapHours && Math.round(gapHours * 60),
    },
  };
}

export const schedulingIntents: Intent[] = [
  {
    tool: 'prepare_purchase_and_schedule',
    does: 'order the part and book a bay',
    kind: 'command',
    examples: [
      'Order the alternator and schedule the truck in Bay 2 tomorrow morning',
      'book bay three Thursday at one and get the part ordered',
    ],
    cues: [
      `${BUY}(?! status| number| for JOB (is|come)) * (${BOOKS_A_BAY})`,
      `(${BOOK} * )?BAY * (and|then) * ${BUY}`,
      `${BOOK} * WHEN * (and|then) ${BUY}`,
      `get (PART|part|it) (in |here )?and (${BOOK}|do|have) * BAY`,
      '(i |we )?need (PART|part|it) ordered * BAY',
      `(go ahead with|grab|get|pick up) * (order|PART|part) * and (${BOOK}|lock in) * BAY`,
      `(\\w+ ){1,3}approved ${BUY} * BAY`,
    ],
    unless: `${NOT_A_PURCHASE}|later|(no|without|skip|do not) (bay|book|booking|schedul\\w+)`,
    continues: `^(${BOOK}|${BUY}|we will (do|put)|do it|install|BAY|WHEN|in|for|make it)\\b(?! estimate| approval)`,
    knows: `${ABOUT_A_BOOKING} approved quoted picked estimate supplier lock save`,
    passesOver: 'from \\w+',
    plan: orderAndBook,
  },
  {
    tool: 'get_order_status',
    does: 'check the parts order',
    kind: 'read',
    examples: [
      'My parts here yet',
      'when does the alternator arrive',
      'did the order go through',
      'what is the ETA on the part',
    ],
    cues: [
      '(parts?|PART) in (for JOB )?yet|(word|news|update|latest|waiting) (on|for) * (parts?|order|delivery)',
      '(did|has|have|long|when) * (parts?|PART) * (come|comes|show|shows|get in|getting in|gets in|due)',
      '(parts?|PART|order|po|delivery|it) * (here|arrived?|arriving|show(ed|ing|n)? up|come in|came in|coming|shipped|ship|delivered|on (its|it is) way|in yet|(go|went|gone) through|land|due in)',
      '(did|has|have) \\w+ (ship|shipped|deliver|delivered)|eta|tracking|track|(order|po|parts?|delivery) status|status (of|on) * (order|po|parts?|PART)',
      'where (is|are) (my |that |our |those )?(parts?|PART|order|po|delivery)|(bringing|delivering|shipping|sending) (it|that|PART|parts?)',
      '(did|has|have|was|is|are|were) * (order|ordered|placed)|(parts?|PART) in$',
    ],
    hints: ['po', 'delivery', 'ordered'],
    unless:
      'limit|boss|manager|MONEY|options|margin|cheapest|coming out|^(find|which)|^any (PART|that)|(can|could) (arrive|get|be)|(?<!(part|parts|PART) (come |came )?)in for|here for',
    plan: ({ workOrder, text }) => {
      const order = orderNumberIn(text);
      return { arguments: order ? { order } : { workOrder } };
    },
  },
  {
    tool: 'list_my_spending_requests',
    does: 'check your request to spend above your limit',
    kind: 'read',
    examples: ['Did the manager approve my purchase', 'what happened to my spending request'],
    cues: [
      '(manager|boss) * (approved?|declined?|ok|okay|sign)',
      '(spending|purchase) requests?|(over|above) (my )?limit',
    ],
    plan: withNothing,
  },
  {
    tool: 'find_available_slot',
    does: 'look for a free bay',
    kind: 'read',
    examples: [
      'Is bay three open Thursday afternoon',
      'when can we get it in',
      'find me a two hour slot tomorrow',
    ],
    cues: [
      '(soonest|earliest) * (can|could)|^(can|could) (i|we) do * (BAY|WHEN)|(find|need|get|got|have|any) (me )?(bay|lift)|(can|could) (i|we) (get|have) * BAY|is any\\w+ (in|using) BAY',
      '(BAY|bays?|lifts?|racks?|stalls?) * (open|free|available|availability|empty|clear|taken|busy|booked|tied up|spoken for)',
      '(open|free|available|empty) (BAY|bays?|lifts?|racks?|time|HOURS)|slots?|openings?|availability * (WHEN|BAY)',
      '(room|space|time|spot|gap|hole|anything (open|free|available)|what is (open|free|available)) * (WHEN|BAY)',
      '(fit|squeeze|get|work) (it|JOB|PERSON|him|her|them|this|one|vehicle) in|can (i|we) (get|have|use) BAY|(next|first|earliest|soonest) (open|available|free)',
    ],
    hints: ['BAY * WHEN', 'HOURS * WHEN'],
    unless: '^(what|who) is (booked|scheduled)|what time',
    plan: findSlot,
  },
  {
    tool: 'get_schedule',
    does: 'read the schedule',
    kind: 'read',
    examples: [
      "What's on the schedule tomorrow",
      'who is in bay one',
      'how does Friday look',
      'what is booked this week',
    ],
    cues: [
      '(show|what|how|open|check|see|any|WHEN|BAY|my|shop) * schedule|^schedule( for)?( BAY)?( WHEN)?$',
      '(what|who) (is|do we have|have we got|we got|has|is got) * (booked|scheduled|coming in|on books|(in|on|for) BAY)|who (has|is got) BAY',
      'what (do we have|is) (going on|happening) WHEN|(how|what) (does|is|do|are) (WHEN|BAY|bays) * look\\w*|how (busy|booked|full|slammed|packed)|what does BAY have',
    ],
    hints: ['BAY|bays', 'what * WHEN$'],
    plan: showSchedule,
  },
];
