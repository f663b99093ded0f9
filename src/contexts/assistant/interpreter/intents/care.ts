import { fits } from '../cues.js';
import { outcomeIn } from '../slots/outcome.js';
import { kindOfThingIn, thingIn } from '../slots/things.js';
import { vehicleIn } from '../slots/vehicle.js';
import { FAULT_CUES, NOT_A_FAULT } from './faults.js';
import { type Context, type Intent, pick, type Step, withNothing } from './intent.js';
import { logFault } from './service.js';

const ASKS_FOR_CHECKS = 'troubleshoot|help me (fix|check|find out)|(talk|walk) me through';
const NAMED_PART =
  /\b(?:an?|new|replacement|spare) (?!new|replacement|spare|part)((?:\w+ )??\w+)(?= for\b|$)/;

function reportStep({ words, dialogue: { care } }: Context): Step {
  const outcome = outcomeIn(words);
  if (!outcome) return { say: 'Is it fixed, did you find a problem, or does it all look fine?' };

  const answer = {
    arguments: { caseId: care?.caseId, stepId: care?.stepId, outcome, observation: words },
  };
  return care ? answer : { lookUp: { tool: 'get_case', arguments: {} }, otherwise: answer };
}

function partNeeded({ words, text, slots, setting }: Context): {
  asset?: string;
  category?: string;
} {
  return {
    asset: thingIn(words, setting.names),
    category:
      NAMED_PART.exec(text)?.[1] ??
      (/^(?:order|buy)/.test(text) ? undefined : slots.parts?.[0]?.name),
  };
}

function orderPart(context: Context): Step {
  const { slots, text, dialogue } = context;
  const need = partNeeded(context);
  if (!dialogue.myParts || need.category)
    return { arguments: { ...need, part: slots.nth?.toString() } };

  const { ids } = dialogue.myParts;
  const nth = slots.nth ?? (ids.length === 1 || /\bcheape/.test(text) ? 1 : undefined);
  if (!nth) return { ask: 'Which one: the first or the second?', detail: 'nth', prefix: 'option' };
  const part = pick(ids, nth);
  return part
    ? { arguments: { ...dialogue.myParts.need, part } }
    : { say: "The list doesn't have that many." };
}

function register({ words, text, given, slots }: Context): Step {
  const vehicle = vehicleIn(text);
  if (vehicle.make && !kindOfThingIn(words))
    return { arguments: { type: 'vehicle', ...vehicle, vin: slots.vin } };

  const type =
    kindOfThingIn(words) ?? (/\b(?:car|truck|van|vehicle)\b/i.test(words) ? 'vehicle' : given.type);
  if (!type) return { ask: 'What kind of thing is it, such as a dishwasher?', detail: 'type' };

  const make =
    /\b(?:my|our|an?|new) (?:new )?(?:\d{4} )?(\p{Lu}[\p{L}-]+)/u.exec(words)?.[1] ?? given.make;
  if (!make) return { ask: 'What make is it?', detail: 'make' };
  const modelNumber = /\bmodel(?: number)?(?: is)? ([\w-]+)/i.exec(words)?.[1]?.toUpperCase();
  return { arguments: { type: type.replace(/^an? /, ''), make, modelNumber, vin: slots.vin } };
}

function completeMaintenance({ words, text, setting }: Context): Step {
  const work =
    /\b(?:\w+ed|did|had|got) (?:the |my |our |an? )?(.+?)(?: (?:on|in|of|for|at|today|yesterday|this|done|mark|log|myself)\b.*)?$/.exec(
      text,
    )?.[1] ?? text;
  const task = work.replace(kindOfThingIn(work) ?? '', '').trim() || work;
  const odometer = /\bat (\d+) ?(?:km|kilomet|mi)/.exec(text)?.[1];
  return {
    arguments: {
      task,
      asset: thingIn(words, setting.names),
      odometer: odometer && Number(odometer),
    },
  };
}

/** Work that the shop may owe under its warranty goes to the shop, unless the owner asks to try first. */
function takeFault(context: Context): Step {
  const { words, text, setting } = context;
  const isForTheShop = setting.givesWarranty && setting.tools.includes('log_service_request');
  if (!isForTheShop || fits(ASKS_FOR_CHECKS, text))
    return { arguments: { asset: thingIn(words, setting.names), symptom: words } };

  const step = logFault(context);
  return 'arguments' in step ? { ...step, tool: 'log_service_request' } : step;
}

export const careIntents: Intent[] = [
  {
    tool: 'get_my_brief',
    does: 'say what needs attention',
    kind: 'read',
    examples: ['What needs attention at home?', 'is any maintenance due', 'give me my brief'],
    cues: [
      'needs? (my |our )?(attention|doing)|brief|briefing|catch me up|anything (due|overdue|i should know)',
      'what is (due|overdue|coming up)|maintenance * (due|coming)|(any|what) maintenance',
    ],
    plan: withNothing,
  },
  {
    tool: 'list_my_assets',
    does: 'list what you own',
    kind: 'read',
    examples: ['What appliances do I have', 'show my things'],
    cues: [
      '(what|which) (appliances|things)|(what|which) (cars|vehicles) * (my (name|account)|on file|registered|for me)|(list|show) (me )?my (appliances|things|vehicles|bikes)|what (do i own|have i registered|is registered)',
    ],
    plan: withNothing,
  },
  {
    tool: 'register_asset',
    does: 'register it',
    kind: 'command',
    examples: ['Register my new Alder dryer, model AD-200', 'I just bought a new fridge'],
    cues: [
      'register (my|our|a|an|the)|(add|put) * (to|on|in|under) my (account|profile|file|name|list|vehicles|garage)|(i|we) (just )?bought (a|an) new|add (my|our) (new|other|second|wifes|\\d{4})',
      '(\\w+ ){0,20}(19|20)\\d\\d * ((add|register) (it|that)|put (it|that) (in|on file))$',
    ],
    unless:
      'complaint|fault|claim|hose|filter|part|not(?! in there| on| listed| showing)|but|note|payment|card',
    plan: register,
  },
  {
    tool: 'schedule_followup',
    does: 'set a follow-up',
    kind: 'command',
    examples: ['Remind me on Friday', 'check back with me when the part arrives'],
    cues: [
      'remind me(?! what| how| where| when is| who| why| which| your| again| of your)|(set|schedule|add) (up )?a (reminder|follow ?up)|(check (back|in)|follow up) with me|(ping|nudge|bug) me',
    ],
    plan: ({ slots, words, dialogue }) => ({
      arguments: {
        caseId: dialogue.care?.caseId,
        date: slots.when?.date,
        note: /\bto (.+)/.exec(words)?.[1],
      },
    }),
  },
  {
    tool: 'order_part',
    does: 'quote that part',
    kind: 'command',
    examples: [
      'Order the first one',
      "I'll take the second one",
      'buy a new filter for the dishwasher',
    ],
    cues: [
      '(order|buy) (me )?(it|that|one|the|a|an|number|option)|place (the|an) order',
      '(i will (take|have)|get me|go with) the (first|second|third|last|cheape\\w+)',
    ],
    unless: 'pizza|bike|scooter|motorcycle',
    plan: orderPart,
  },
  {
    tool: 'find_parts',
    does: 'show the parts that fit',
    kind: 'read',
    examples: ['Show me the parts.', 'which part do I need', 'find a filter for my dishwasher'],
    cues: [
      '(show|find|see|list) * parts?$|(what|which) parts? (do|will|would|fits?)|(what|which|any|do you (sell|carry|have|stock)) * (that fits?|to fit|fits? my|(sell|carry|stock) for my)|parts? (that fits?|for (my|the|it))',
      '^(find|i need|do you (have|sell)) (me )?(a|an) * for (my|the|our)',
    ],
    unless: 'appointment|slot|time|quote|claim|technician|service|tow',
    plan: (context) => ({ arguments: partNeeded(context) }),
  },
  {
    tool: 'get_case',
    does: 'pick up where we left off',
    kind: 'read',
    examples: ['Where did we leave off', 'talk me through the installation', 'has my part arrived'],
    cues: [
      'le(ave|ft) off|where were we|(next|that) step again|what (is the next step|do i do (now|next))|my case|^(carry on|continue|resume|repeat that|say that again)',
      '(talk|walk|take) me through (it|the install\\w*)|how do i (install|fit)|(where is|has|is|did) my (part|order)',
    ],
    plan: ({ dialogue }) => ({ arguments: { caseId: dialogue.care?.caseId } }),
  },
  {
    tool: 'report_step_result',
    does: 'record how that went',
    kind: 'report',
    examples: [
      'I checked, the filter is clean',
      'I found it, the drain hose is cracked near the clamp',
      'I fitted the new hose and it drains now',
      'skip that step',
    ],
    cues: [
      '^(i|we) (have |just )?(checked|looked|found it|fitted|installed)|^skip( (it|that|this))?( (step|check|one))?$',
      'that (fixed it|worked|did it|did not (help|work))|(works|working|drains|draining) (fine )?now|^it is fixed',
    ],
    plan: reportStep,
  },
  {
    tool: 'complete_maintenance_task',
    does: 'log that maintenance',
    kind: 'report',
    examples: ['I cleaned the dishwasher filter', 'we just changed the water filter on the fridge'],
    cues: [
      '^(i|we) (have |just )*(cleaned|changed|replaced|descaled|flushed|rotated|vacuumed|emptied|swapped) (the|my|our)|^(i |we )?(just )?(did|had|got) (the|my|an?) * (mark|log|check|cross) (it|that)|^(mark|log|check off) (the|my) * (as )?(done|complete|completed)$',
    ],
    unless:
      'but|still|not|mind|phone|number|address|e ?mail|name|password|appointment|plans?|card|insurance',
    plan: completeMaintenance,
  },
];

/** Apart from the rest, because anything more particular is tried before "something is wrong". */
export const startCaseIntent: Intent = {
  tool: 'start_repair_case',
  does: 'work through it with you',
  kind: 'report',
  examples: [
    "The dishwasher isn't draining, there's water at the bottom",
    "I can't get the dryer to start",
    'why is my fridge so warm?',
  ],
  cues: [...FAULT_CUES, ASKS_FOR_CHECKS],
  unless: NOT_A_FAULT,
  plan: takeFault,
};
