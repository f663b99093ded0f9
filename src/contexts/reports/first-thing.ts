import { sayCount } from '../../platform/speech/phrases.js';
import { KIND_NAMES, type RequestView } from '../front-desk/index.js';
import { type BriefingFacts } from './briefing-facts.js';

export const BRIEFING_TOPICS = [
  'queue',
  'purchases',
  'estimates',
  'leads',
  'roadside',
  'bookings',
  'nothing',
] as const;

export interface FirstThing {
  topic: (typeof BRIEFING_TOPICS)[number];
  action: string;
}

/** Safety first, then whoever is blocked, then whoever has waited, then money left on the table. */
export function firstThingOf({
  queue,
  approvals,
  funnel,
  roadside,
  bookings,
}: BriefingFacts): FirstThing {
  const waiting = queue.items.filter(
    ({ status }) => status === 'open' || status === 'acknowledged',
  );
  const named = ({ customerName, kind }: RequestView): string =>
    `${customerName}'s ${KIND_NAMES[kind]}`;
  const danger =
    waiting.find(({ hazard }) => hazard) ?? waiting.find(({ kind }) => kind === 'roadside');
  const urgent = danger ?? waiting.find(({ urgency }) => urgency === 'urgent');
  const overdue = waiting.find((request) => request.overdue);
  const [lead] = funnel.coldLeads;
  const [booking] = bookings.items;

  if (urgent) return { topic: 'queue', action: `answer ${named(urgent)}, which is urgent` };
  if (approvals.purchases > 0)
    return {
      topic: 'purchases',
      action: `decide on ${sayCount(approvals.purchases, 'purchase')} above someone's limit`,
    };
  if (overdue) return { topic: 'queue', action: `answer ${named(overdue)}, which is overdue` };
  if (approvals.estimates > 0)
    return {
      topic: 'estimates',
      action: `chase ${sayCount(approvals.estimates, 'unanswered estimate')}`,
    };
  if (roadside.unusual)
    return { topic: 'roadside', action: "look for a common cause in the week's roadside calls" };
  if (lead) return { topic: 'leads', action: `call ${lead.name}, whose lead has gone cold` };
  return booking
    ? { topic: 'bookings', action: `get ready for ${booking.customerName}` }
    : { topic: 'nothing', action: 'nothing is waiting on you' };
}
