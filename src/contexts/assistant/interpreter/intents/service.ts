import { DateTime } from 'luxon';
import type { Fields } from '../../tool-call.js';
import { titled } from '../hearing/rewrite.js';
import type { Setting } from '../setting.js';
import { serviceCategoryIn } from '../slots/service-category.js';
import { thingIn } from '../slots/things.js';
import { shopNow, windowOf } from '../slots/when.js';
import { SERVICE } from '../slots/work.js';
import { FAULT_CUES, NOT_A_FAULT, SOMEONE_ELSES } from './faults.js';
import { type Context, type Intent, type Step, TO_WHEN, WHICH_DAY, withNothing } from './intent.js';

const PLACE =
  /\b(?:on|at|near|outside|by|in) ((?!my\b|our\b).+?)(?=,|\.(?:\s|$)| and | but | with |$)/i;
const ONLY_THE_REQUEST = /\b(?:claim|problem|fault|issue|customization|service|repair)\W*$/i;
const ON_THE_ROAD =
  '(side of the|shoulder|highway|freeway|interstate|exit|(parking|store|mall) (lot|garage)|gas station|pulled over|(i am|we are) (at|on) the|on (the )?(route |i )?\\d+)';
const DISABLED =
  '(flat tire|dead|a flat|blew a tire|out of gas|died|stalled|will not (start|crank|move|turn over))';
const NEEDS_HELP =
  '(need help|(some(one|body)|you) come (out|get|help)|send (help|some(one|body)))';
const INSURER =
  /\b(?:with|through|insurer is|insurance is) (?!the\b|my\b|an?\b|you|it\b)(\p{L}+(?: (?:farm|mutual|insurance|general))?)/u;

export function referenceIn(words: string): string | undefined {
  const [, prefix, number] = /\b(sr|cc|ra|ic|cu)[ -]?(\d{4,})\b/i.exec(words) ?? [];
  return prefix && `${prefix.toUpperCase()}-${number}`;
}

function withCategory(context: Context, said: string, plan: (category: string) => Step): Step {
  const { given, setting } = context;
  const category = serviceCategoryIn(given.category ?? said, setting) ?? given.category;
  if (category) return plan(category);
  const choices = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    setting.serviceCategories ?? [],
  );
  return { ask: `Which kind of problem is it: ${choices}?`, detail: 'category' };
}

/** "I want to file a claim" tells the shop nothing yet. */
function withAccount(
  { words, given }: Context,
  ask: string,
  plan: (account: string) => Step,
): Step {
  const saysNothing = ONLY_THE_REQUEST.test(words) && !/^\w+ \w+ .* (?:and|so|i|we) /i.test(words);
  const account = given.complaint ?? (saysNothing ? undefined : words);
  return account ? plan(account) : { ask, detail: 'complaint' };
}

export function logFault(context: Context): Step {
  return withAccount(context, 'What is wrong, and with what?', (description) =>
    withCategory(context, description, (category) => ({
      arguments: { asset: thingIn(description, context.setting.names), category, description },
    })),
  );
}

function described(ask: string): Intent['plan'] {
  return (context) =>
    withAccount(context, ask, (description) => ({
      arguments: { asset: thingIn(description, context.setting.names), description },
    }));
}

export function roadsideCall(
  words: string,
  { names }: Setting,
  location = PLACE.exec(words)?.[1],
): Fields {
  return { asset: thingIn(words, names), location, description: words };
}

function fileClaim(context: Context): Step {
  const step = described('What happened?')(context);
  if (!('arguments' in step)) return step;

  const { text, slots, setting } = context;
  const today = shopNow(setting);
  const named = text.includes('last night')
    ? today.minus({ days: 1 })
    : slots.when?.date && DateTime.fromISO(slots.when.date, { zone: setting.timeZone });
  // Days are heard as the next of their name, and an accident lies in the past.
  const isWeekday = /\b(?!to|yester)\w+day\b/.test(text);
  const day = named && named > today ? isWeekday && named.minus({ weeks: 1 }) : named;
  const insurer = INSURER.exec(text.slice(text.search(/\b(?:claim|insur)/)))?.[1];
  return {
    arguments: {
      ...step.arguments,
      incidentDate: day ? day.toISODate() : undefined,
      insurer: insurer && titled(insurer),
      policyNumber: /\bpolicy (?:number )?(?:is )?([a-z ]{0,6}\d[\d ]*)\b/
        .exec(text)?.[1]
        ?.replaceAll(' ', '')
        .toUpperCase(),
    },
  };
}

function bookVisit({ slots: { when }, words, setting }: Context): Step {
  if (!when && /\b(?:move|change|reschedule)\b/i.test(words)) return TO_WHEN;
  if (when && (!when.date || when.lastDate)) return WHICH_DAY;
  return {
    arguments: { request: referenceIn(words), start: when && windowOf(when, setting).start },
  };
}

export const serviceIntents: Intent[] = [
  {
    tool: 'request_roadside_assistance',
    does: 'call for roadside help',
    kind: 'report',
    examples: [
      "i'm stuck on the ring road and the bike won't move",
      'I need a tow',
      'we broke down near the airport',
    ],
    cues: [
      'stranded|(i am|we are) stuck (on|at|near|outside|by|in)|(flat|blowout) * (no spare|(i am|we are) stuck)|(need|send|get me|want|call) * (tow(?! hitch| package| bar)|roadside)',
      '(broke|broken) down (on|at|near|outside|by|in)|(i|we) (have )?(broke|broken) down',
      `${ON_THE_ROAD} * (${NEEDS_HELP}|${DISABLED})|${DISABLED} * ${ON_THE_ROAD}`,
      '(need|send|get) * (jump start|a jump|wrecker|flatbed)|locked (myself )?out of|locked my keys',
    ],
    unless: `${SOMEONE_ELSES}|not (stranded|stuck|need)|in case|if i ever|last (week|month|year|night)|yesterday|no longer|(this|that|the) (step|check)|in traffic`,
    plan: ({ words, given, setting }) => ({
      arguments: roadsideCall(words, setting, given.location),
    }),
  },
  {
    tool: 'file_insurance_claim',
    does: 'start an insurance claim',
    kind: 'command',
    examples: ['File an insurance claim, a van reversed into the bike', 'I need to make a claim'],
    cues: [
      '(file|make|start|open|raise|submit|put in|do|begin|get) (a|an|my) (insurance )?claim|claim (on|from) (my |the )?insurance',
    ],
    plan: fileClaim,
  },
  {
    tool: 'request_customization',
    does: 'ask the shop for a quote',
    kind: 'command',
    examples: ['I want a matte black paint job', 'can you fit a top box'],
    cues: [
      'customi[sz]e|(i (want|would like)|(how much|what would it cost|what do you charge) (is it |would it be )?(to|for)|i am (interested in|looking to|thinking (of|about))|put|request|get|can i get|fit|add|install|quote me|(get|give me|i need) a (quote|price)) * (paint|painted|wrap|wrapped|decals?|accessor\\w+|top box|panniers?|crash guard|running boards|(bed )?liner|bed cover|camper shell|mud flaps|wheels|rims|bull bar|brush guard|dash cam|alarm|leather|lift kit|leveling kit|tint\\w*|hitch|roof rack|tonneau|light bar|remote start\\w*|stereo|backup camera|custom\\w*)',
    ],
    plan: described('What would you like changed?'),
  },
  {
    tool: 'check_warranty_coverage',
    does: 'check the warranty',
    kind: 'read',
    examples: ['is my battery still under warranty', 'are the brakes covered'],
    cues: ['(under|in|out of|my) warranty|warranty cover|(is|are|be) * covered'],
    plan: (context) =>
      withCategory(context, context.words, (category) => ({
        arguments: { asset: thingIn(context.words, context.setting.names), category },
      })),
  },
  {
    tool: 'list_my_service_requests',
    does: 'list your requests',
    kind: 'read',
    examples: ['Show my requests'],
    cues: ['(my|any|what|which) (open )?(service )?(requests|claims)'],
    plan: withNothing,
  },
  {
    tool: 'get_service_request',
    does: 'say how your request stands',
    kind: 'read',
    examples: ['What is the status of my request', 'any news on my claim', 'is someone on the way'],
    cues: [
      '(request|claim) (that )?i (sent|put|made|filed|submitted|opened)|my (service |insurance |customi[sz]ation |roadside )?(request|claim|call)|(sr|cc|ra|ic|cu) ?\\d{4,}',
      '(someone|anyone|help) (on the way|coming)',
    ],
    unless: '^(book|schedule|move|reschedule|cancel)',
    plan: ({ words }) => ({ arguments: { request: referenceIn(words) } }),
  },
  {
    tool: 'book_service_slot',
    does: 'book your visit',
    kind: 'command',
    examples: [
      'Book me in on Monday at ten',
      'book a service slot',
      'move my appointment to Tuesday morning',
    ],
    cues: [
      '(can i )?(book|schedule) (me|it|that|us|(a|an|the|my) (service |first )?(slot|visit|appointment|service|time|request))',
      '(can i )?(move|change|reschedule) my (appointment|visit|booking|slot)|(can i )?reschedule$',
    ],
    unless: 'test (ride|drive)',
    plan: bookVisit,
  },
  {
    tool: 'cancel_service_slot',
    does: 'cancel your visit',
    kind: 'command',
    examples: ['Cancel my appointment', 'I need to cancel my visit tomorrow'],
    cues: [
      '(can i )?(cancel|call off) (my|our|the|that) (service )?(appointment|visit|booking|slot)',
    ],
    unless: 'test (ride|drive)',
    mayMention: ['days'],
    plan: ({ words }) => ({ arguments: { request: referenceIn(words) } }),
  },
  {
    tool: 'log_service_request',
    name: 'report_to_the_shop',
    does: 'report it to the shop',
    kind: 'command',
    examples: ['Report a problem with my brakes', 'send a technician for the oven'],
    cues: [
      'report (a|an|that|my|the)|log (a|an|that|my|the) * (problem|fault|issue|request|complaint|repair)|(open|raise|put in|submit|make|file|start|log|send in) a (service |repair )?(request|ticket)|send (someone|a technician)|(book|schedule) a repair',
    ],
    plan: logFault,
  },
];

/** For a fault in a shop that offers no guided checks, and for work that no check would help. */
export const logFaultIntent: Intent = {
  tool: 'log_service_request',
  does: 'report it to the shop',
  kind: 'report',
  examples: [
    'My bike needs looking at',
    'I need an oil change',
    "I'd like someone to look at my brakes",
  ],
  cues: [
    ...FAULT_CUES,
    'needs (a service|servicing|looking at|repairing)',
    `(i need|i would like|i want|needs|due for) an? ${SERVICE}`,
    'i (would like|want|need) (someone|somebody) to (look at|check) my',
  ],
  unless: NOT_A_FAULT,
  plan: logFault,
};
