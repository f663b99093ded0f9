import { METRIC_WORDS, PERIOD_WORDS } from '../../../../platform/speech/office-words.js';
import { type Context, type Intent, type Step, withNothing } from './intent.js';
import { referenceIn } from './service.js';

const REQUEST = '(request )?(sr|cc|ra|ic|cu) ?\\d{4,}';
const STATUSES: [status: string, RegExp][] = [
  ['acknowledged', /\b(?:acknowledge|seen)/],
  ['dispatched', /\bdispatch/],
  ['submitted', /\bsubmit/],
  ['quoted', /\bquoted/],
  ['approved', /\bapprove/],
  ['rejected', /\breject/],
  ['resolved', /\b(?:resolve|close|done)/],
  ['cancelled', /\bcancel/],
];
const SPOKEN_METRICS: [metric: string, RegExp][] = [
  [
    'approval_rate',
    /\b(?:percent\w*|share|rate|ratio)\b.*\b(?:approved|sold)\b|\bclos(?:e|ing) (?:rate|ratio)/,
  ],
  ['average_invoice', /\baverage (?:ro|bill|sale)\b|\ba ro\b|\baveraging\b/],
  ['receivables', /\b(?:owed|owes? us|outstanding|uncollected)\b/],
  ['gross_profit', /\b(?:gp|g p|gross(?! sales))\b/],
  ['work_orders_opened', /\bhow many (?:cars|vehicles|tickets|ros|work orders|jobs)\b/],
  ['invoices', /\bhow many invoices\b/],
  [
    'sales',
    /\b(?:did|have) we (?:sell|sold|bill|billed|ring up|do in business|make|made|gross|do)\b/,
  ],
];
const PERIOD = '(today|yesterday|(this|last|past) (week|month|year)|\\d+ days)';
const DAYS_IN = new Map([
  ['week', 7],
  ['month', 30],
  ['quarter', 90],
  ['year', 365],
]);

function firstFitting(
  table: readonly (readonly [string, RegExp])[],
  text: string,
): string | undefined {
  return table.find(([, words]) => words.test(text))?.[0];
}

function queryMetric({ text }: Context): Step {
  const metric = firstFitting([...SPOKEN_METRICS, ...METRIC_WORDS], text);
  if (!metric) return { say: 'Name a figure, such as sales, gross profit or the approval rate.' };
  return { arguments: { metric, period: firstFitting(PERIOD_WORDS, text) } };
}

function salesInsights({ text }: Context): Step {
  const [, count = '1', unit = ''] =
    /\b(?:(\d+) )?(day|week|month|quarter|year)s?\b/.exec(text) ?? [];
  return { arguments: { days: unit ? Number(count) * (DAYS_IN.get(unit) ?? 1) : undefined } };
}

function moveRequest({ text }: Context): Step {
  const status = firstFitting(STATUSES, text);
  if (!status)
    return { say: 'Say what happened to it, such as "mark it dispatched", with its reference.' };
  return { arguments: { request: referenceIn(text), status } };
}

export const reportIntents: Intent[] = [
  {
    tool: 'get_daily_briefing',
    does: 'give the briefing',
    kind: 'read',
    examples: ["how'd we do today", 'Give me the daily briefing', 'brief me'],
    cues: [
      '(daily|morning|my|the|todays) (briefing|brief)$|^brief me( (on|about) (today|the day|this morning|the shop|my day))?$|(need to|should i) know (about )?(today|this morning)|what (should|do) (we|i) (need to )?(deal with|tackle|handle) first|how (did|are) we do(ing)?( today)?$|how is (business|the shop)|what is (going on|happening) (in the shop|today|this morning)|what should i do first',
      '(rundown|run down|lowdown|recap|summary|overview) (on|of|for) (the day|today|the shop)|(morning|daily) * (rundown|run down|recap|summary|report)|(should i|i should) (jump on|tackle|focus on|deal with|worry about) * (first|today)',
    ],
    plan: withNothing,
  },
  {
    tool: 'check_in_service_request',
    does: 'open a job from that request',
    kind: 'command',
    examples: ['Check in SR-1004', 'open a work order from CC-1002'],
    cues: [
      `check in ${REQUEST}|(open|start|make|create) a (work order|job|ticket) (from|for) ${REQUEST}`,
    ],
    plan: ({ text }) => ({ arguments: { request: referenceIn(text) } }),
  },
  {
    tool: 'update_service_request',
    does: 'move that request on',
    kind: 'command',
    examples: ['Mark RA-1004 dispatched', 'resolve SR-1002'],
    cues: [`(mark|set|acknowledge|dispatch|resolve|close|reject|cancel) (someone to )?${REQUEST}`],
    unless: 'not',
    plan: moveRequest,
  },
  {
    tool: 'get_service_queue',
    does: 'read the service queue',
    kind: 'read',
    examples: ["What's in the service queue", 'any urgent requests'],
    cues: ['(service|request|front desk) queue|(open|urgent|overdue|service|customer) requests'],
    plan: withNothing,
  },
  {
    tool: 'get_booking_status',
    does: "sum up the day's bookings",
    kind: 'read',
    examples: ['How full are we tomorrow', 'any test rides today'],
    cues: [
      'how (full|booked) are (we|the bays)|booking status|how many bookings|test (rides|drives)',
    ],
    plan: ({ slots }) => ({ arguments: { date: slots.when?.date } }),
  },
  {
    tool: 'get_funnel_summary',
    does: 'sum up the leads',
    kind: 'read',
    examples: ['How does the funnel look', 'any cold leads'],
    cues: ['funnel|pipeline|(cold|open|our) leads|how many leads|leads (gone|going) cold'],
    plan: withNothing,
  },
  {
    tool: 'get_roadside_activity',
    does: 'count the roadside calls',
    kind: 'read',
    examples: ['How many roadside calls this week'],
    cues: ['roadside (calls|activity|volume)|(many|more) breakdowns'],
    plan: withNothing,
  },
  {
    tool: 'get_sales_insights',
    does: 'compare sales with the period before',
    kind: 'read',
    examples: ['How are sales this week', 'what are our best sellers'],
    cues: [
      'how (are|were) (our )?sales|sales (insights|trends?|up|down|compared?)|best sell\\w+|selling best',
    ],
    plan: salesInsights,
  },
  {
    tool: 'query_metrics',
    does: 'give that figure',
    kind: 'read',
    examples: ['What was our gross profit last month', "what's the approval rate"],
    cues: [
      'approval rate|average (invoice|ticket|repair order)|receivables|car count|units sold|new leads|revenue|turnover',
      `(sales|profit|tax|gross|gp|(did|have) we (sell|sold|bill|billed|ring up|make|made)|how many (cars|vehicles|tickets|ros|work orders|invoices) (did|have|came)) * ${PERIOD}|(months|weeks|years|todays|yesterdays) (sales|gross profit|profit)`,
      '(percent\\w*|share) of * (estimates|quotes)|clos(e|ing) (rate|ratio)|average (ro|bill)|our a ro|(are we|we are) owed|owed to us|(customers|people|everybody|folks) (still )?owes? us',
    ],
    plan: queryMetric,
  },
  {
    tool: 'verify_compliance_audit',
    does: 'audit the records',
    kind: 'read',
    examples: ['Run the compliance audit', 'verify the ledger'],
    cues: [
      'compliance|ledger|audit (trail|log|chain)|tamper\\w*|(verify|check|audit) (the|our) (records|books)',
    ],
    plan: withNothing,
  },
];
