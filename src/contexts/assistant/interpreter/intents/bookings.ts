import { DateTime } from 'luxon';
import { type Slots, slotsIn } from '../slots/slots.js';
import { type When, windowOf } from '../slots/when.js';
import { type Context, forTheJob, type Intent, type Step, TO_WHEN, WHICH_DAY } from './intent.js';

const BOOKING = '(appointment|booking|slot|reservation|spot|bay time)';
const SUBJECT = '(it|this|that|this one|him|her|them|JOB|PERSON)';

export const ABOUT_A_BOOKING = `bay open available free next slot spot appointment booking visit drop bring install
  start begin end until till between by long block hour sharp schedule instead lift rack service oil change
  alignment inspection diagnosis swap replace look check`;

/** With no end given, the server decides how long it lasts. */
function spanOf(when: When, { slots, setting }: Context): { start: string; end?: string } {
  const { start, end } = windowOf(when, setting, slots.hours);
  return { start, end: (when.until ?? slots.hours) ? end : undefined };
}

function hasTime(when: When): boolean {
  return when.from !== undefined || when.partOfDay !== undefined;
}

function book(context: Context): Step {
  const { workOrder, slots, dialogue } = context;
  // "Book it" follows "is bay 3 free on Friday at ten?"
  const asked = dialogue.last?.intent === 'find_available_slot' ? dialogue.last.heard.slots : {};
  const when = { ...asked.when, ...slots.when };
  if (!when.date || when.lastDate) return WHICH_DAY;
  if (!hasTime(when)) return { ask: 'What time?', detail: 'when', prefix: 'at' };
  return { arguments: { workOrder, bay: slots.bay ?? asked.bay, ...spanOf(when, context) } };
}

/** In "move it from Tuesday to Friday", only what follows "to" counts. */
function destinationOf({ text, slots, setting }: Context): Slots {
  const place = /\b(?:to|till|until|into|for(?! the)) (.+)/.exec(text)?.[1];
  const there = place ? slotsIn(place.replace(/^(?=\d)/, 'at '), setting).slots : {};
  return (there.when ?? there.bay) ? there : slots;
}

function move(context: Context): Step {
  const { workOrder, recent, setting, command } = context;
  const own = command && (command.slots.when ?? command.slots.bay) ? command : {};
  const { bay, when } = destinationOf({ ...context, ...own });
  if (!when) return bay ? { arguments: { workOrder, bay } } : TO_WHEN;
  if (when.lastDate) return WHICH_DAY;
  if (when.date && hasTime(when))
    return { arguments: { workOrder, bay, ...spanOf(when, context) } };

  // A new day keeps the time, and a new time keeps the day.
  const [booked, ...others] = (recent.bookedStarts ?? [])
    .map((start) => DateTime.fromISO(start, { zone: setting.timeZone }))
    .filter((start) => start.toJSDate() > setting.now);
  if (!booked || others.length > 0) {
    return {
      lookUp: { tool: 'get_job_status', arguments: { workOrder } },
      otherwise: {
        say: "I don't see just one booking ahead for that job. Say both the day and the time.",
      },
    };
  }
  const kept = when.date
    ? { from: booked.hour * 60 + booked.minute }
    : { date: booked.toISODate() ?? undefined };
  return { arguments: { workOrder, bay, ...spanOf({ ...when, ...kept }, context) } };
}

export const bookingIntents: Intent[] = [
  {
    tool: 'book_appointment',
    does: 'book that',
    kind: 'command',
    examples: [
      'Book the Camry next Tuesday at nine',
      'put 1842 in bay three tomorrow from one to three',
      'make an appointment for Priya',
      'book an appointment for the Camry',
      'I need an appointment for the Camry',
    ],
    cues: [
      `(book|schedule|pencil|slot) (in )?(${SUBJECT}|BAY)(?! (look|is))|book (WHEN|for WHEN)`,
      '(reserve|block|block off|block out|hold) BAY',
      `(put|get|stick|set|bring|have) ${SUBJECT} * ((in|into|on) BAY * WHEN|WHEN * BAY|(down|up|in|on schedule|on books) (for )?WHEN|booked|scheduled)`,
      `(make|set up|book|schedule|create|add|set|(i |we )?need) (PERSON |him |her )?(new )?${BOOKING}(?! (cancel|mov|chang))`,
      `(save|grab|give|lock in|lock down|hold|reserve|block( off| out)?|get|put) (me |us |${SUBJECT} )(down for )?BAY * WHEN|(save|grab|lock in|lock down) BAY * WHEN`,
      `(put|get|add|throw|squeeze|fit|work) ${SUBJECT} (in |on |onto |to |into )(schedule|books?|for WHEN|WHEN)|set ${SUBJECT} up (for|with) (WHEN|${BOOKING})`,
      `(reserve|block|block off|block out|hold) WHEN * BAY`,
    ],
    unless:
      '(?<!no |not |without )(order|ordered|buy|purchase|po)|(get|grab) * PART * and|^schedule( for)? (BAY|WHEN)$|BAY instead',
    continues: '^(in |at |for |make it )?(BAY|WHEN)',
    knows: ABOUT_A_BOOKING,
    passesOver: '(no|do not|without) (po|order|parts?).*',
    gist: [
      'book|schedule|put|get|give|hold|reserve|set|(i |we )?need|pencil|block|save|stick|slot|squeeze|bring|lock',
      'WHEN',
      'BAY|(on|onto) (schedule|books)',
      'JOB|PERSON|him|her|this one',
    ],
    plan: book,
  },
  {
    tool: 'move_appointment',
    does: 'move that booking',
    kind: 'command',
    examples: [
      'Move the Camry to Friday at ten',
      'push that appointment to two',
      'reschedule 1844',
    ],
    cues: [
      `(move|push|bump|shift|slide|change|switch|swap) (${SUBJECT}|his|her|their|${BOOKING}) * (to|till|until|into|for) (WHEN|NUM$|BAY * WHEN)`,
      `(move|push|bump|shift|slide|change|switch) * (${BOOKING}|schedule)|reschedule|rebook`,
      `(move|push|bump|shift|slide|switch) ${SUBJECT} * (WHEN|to \\w+day)( instead)?$`,
      `(move|switch|shift) ${SUBJECT} from BAY (over )?to bay`,
      `(stick|put|move|switch|swap|shift|bump|slide) ${SUBJECT} (over )?(in|into|to) BAY instead`,
      `(move|push|bump|shift|slide) ${SUBJECT} (back|up|out|over) (to )?(WHEN|NUM)|(make|change) (it|that|his|her|their) ${BOOKING} (to )?WHEN`,
      `${SUBJECT} (needs|wants|has|asked) to (move|switch|reschedule|be moved) (to|for) WHEN`,
    ],
    hints: [
      `^(move|switch) ${SUBJECT} * BAY$`,
      '^((no|actually|wait) )*(make|change) (it|that) (to )?(WHEN|BAY)( instead)?$',
    ],
    mayMention: ['days'],
    unless: 'clock|demo|labor|HOURS$',
    knows: `${ABOUT_A_BOOKING} called asked prefers later earlier other different day`,
    passesOver: 'from \\w+|to \\w+day',
    gist: [
      'move|push|bump|shift|slide|switch|change|swap|put|make',
      `${BOOKING}|instead`,
      'WHEN|BAY',
      `JOB|PERSON|${BOOKING}`,
    ],
    plan: move,
  },
  {
    tool: 'cancel_appointment',
    does: 'cancel that booking',
    kind: 'command',
    examples: ['Cancel the appointment for the Camry', 'take 1843 off the schedule'],
    cues: [
      `(cancel|drop|delete|remove|scrap|kill|release|clear) (\\w+ ){0,3}${BOOKING}|unbook|unschedule`,
      `(take|pull|remove|drop) ${SUBJECT} (off|from)( of)? (WHEN )?(schedule|books)`,
      `(free up|open up|give up|release|clear|wipe|scratch) (his|her|their|that|PERSON|JOB) * (${BOOKING}|bay|BAY)|(cancel|scratch) ${SUBJECT} (for )?WHEN`,
      `(scratch|cross|knock|get) ${SUBJECT} off( of)? (WHEN )?(schedule|books?)`,
      `(PERSON|he|she|customer) (just )?(called (to cancel|and cancell?ed)|cancell?ed) (\\w+ )?${BOOKING}`,
    ],
    unless: 'all|every',
    mayMention: ['days'],
    knows: `${ABOUT_A_BOOKING} call no show sick coming`,
    passesOver: 'but (keep|leave|do not (cancel|close)) .*|not coming',
    gist: [
      'cancel|drop|delete|remove|scratch|clear|wipe|kill|(take|pull|get) * off',
      `${BOOKING}|schedule|books`,
    ],
    plan: forTheJob,
  },
];
