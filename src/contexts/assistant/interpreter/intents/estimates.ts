import { SERVICE } from '../slots/work.js';
import { planLine } from './estimate-line.js';
import { forTheJob, type Context, type Intent, type Step } from './intent.js';
import { offersDescribed, PASSED_OVER, withOffer } from './offer.js';

const OFFER =
  '(it|that|this|that one|this one|NTH( PART)?|SKU( PART)?|(\\w+ ){0,3}(PART|one|part|pick|options)|recommend\\w+|(oem|premium|rebuilt|reman)( \\w+(?<! off| out))?|\\w+(?<=(use|with|^estimate) \\w+)(?<!status|total)$)';

const BRINGS_UP =
  /\b(?:wants?|needs?|there is|asked for|asking for|due for) (?!it\b|that\b|to\b|one\b|estimate|price|number)/;

function priceOffer(context: Context): Step {
  const { workOrder, slots, recent } = context;
  const named = slots.parts?.[0]?.category;
  if (
    named &&
    !slots.sku &&
    !slots.nth &&
    named !== (recent.comparison?.filters.category ?? recent.category)
  ) {
    return { say: `I haven't priced ${named} for this job. Ask me to find one first.` };
  }
  // The server's own default follows whatever this person has since compared on another screen.
  const recommended = recent.comparison?.offers[0]?.sku;
  return withOffer(context, (supplierSku = recommended) => ({
    arguments: { workOrder, supplierSku, laborHours: slots.hours },
  }));
}

/** "Add that" is the part under discussion, unless the sentence has just brought up something else. */
function addOffer(context: Context): Step {
  const { shape, slots, command } = context;
  const bringsUp = command && !slots.parts && !slots.sku && !slots.nth && BRINGS_UP.test(shape);
  if (bringsUp && offersDescribed(context).length === 0)
    return { say: 'Tell me what to add, with its hours or its price.' };
  return priceOffer(context);
}

export const estimateIntents: Intent[] = [
  {
    tool: 'create_estimate',
    does: 'add that part to the estimate',
    kind: 'command',
    examples: [
      'Add it to the estimate',
      'go with the second one',
      'write it up',
      'build the estimate with one and a half hours of labor',
    ],
    cues: [
      `(add|put|throw|stick|toss|slap|drop|pop|get|save|lock in|plug in) (${OFFER}|\\w+(?<!HOURS|MONEY|labor|fee|discount|me)(?= (to|on|onto) estimate)) (to|on|onto|in|into|as) (\\w+ )?(estimate|ticket|JOB|bill|there)`,
      `(add|use|take|pick|choose|select|sell (him|her|them)|(build|make|write) it( up)? (with|using)|go with|roll with|run with|going with|(i|we) will (take|go with|go|use)|go(?= oem)|write up(?= NTH| SKU)|estimate it with|estimate( him| her| them)?|do(?= NTH| reman| rebuilt| oem| premium| \\w+ one)|(switch|swap|change) (it |estimate |that |part |PART )?(on estimate )?(to|for)) ${OFFER}( on| in| instead| then)?( from \\w+)?( (with|at|and)( make labor| (call|give) it| use| figure)? HOURS( of| on| for)?( labor)?)?( (on|for|to) (JOB|estimate))?$`,
      '(write|work|draw|price) (it|that|this|\\w+ one|NTH|SKU|PART) up',
      '(create|make|build|write|write up|draw up|work up|put together|start|generate|save|do) (me |him |her |them |PERSON |up |new )?estimate',
      'add to estimate$|(turn|make) (it|that|this|that one|NTH) (into )?estimate',
      `(i want |i need )?(that one|this one|NTH|SKU|\\w+ one) on estimate$`,
      '(swap|switch|change|replace|upgrade|downgrade) (out |quoted )?(PART|part|it|that|estimate) * (for|to|with) (oem|rebuilt|reman|premium|budget|factory|SKU|NTH|\\w+ one)',
      're ?(estimate|quote|write|do) (it|that|estimate) (with|using)',
    ],
    unless: `${SERVICE}|as (diagnosis|note)|(back|here|in) (with|for) * write it up|estimate (job|line)|into (job|line)|MONEY(?! one)|PART NUM$|declined|inspection|(for|at) NUM|(not|without) sav\\w+|HOURS (for|to|on) (?!labor|JOB|estimate|it)|(second|another|new|other) vehicle|NUM JOB|fee|discount|sublet|^estimate (for|on|me)|^estimate it with HOURS|^(take|use) (it|that|this) (off|out)`,
    continues:
      '^(with |use |(call|make|give) it |figure |allow |put |make labor |set labor (to|at) )?HOURS(?! for (?!labor|it))',
    mayMention: ['figures', 'days'],
    knows: `best top recommended recommendation suggestion suggested choice winner budget cheapest cheaper margin priciest expensive unit brand part labor hour install call figure instead rather official saved revise update redo real`,
    passesOver: `${PASSED_OVER}|but (do not|hold off on|no need to) send.*`,
    gist: [
      'put|add|stick|throw|write|build|make|use|go|(i |we )?want|save|switch|swap|change|do|get',
      'NTH|SKU|oem|rebuilt|reman|premium|factory|recommend\\w+|cheapest',
      '(on|onto|to|into|as|build|make) (\\w+ )?(estimate|ticket|there)|write * up',
    ],
    plan: addOffer,
  },

  {
    tool: 'calculate_estimate',
    does: 'work out the price without saving it',
    kind: 'read',
    examples: [
      'What would the second one come to',
      'ballpark it with two hours of labor',
      'how much installed',
    ],
    cues: [
      '(what|how much) * (with|using) \\w+ one|^(what|how) about NTH|^NTH$',
      '(what|how much) (would|will|does|is) * (NTH|SKU|(\\w+ )one|oem|rebuilt|premium) * (come|cost|run|total|be|out door|installed|look)',
      '(what|how much) would * (come|cost|run|total|be|pay|look)',
      '(total|price|how much|numbers|cost|estimate|out door) * (NTH|SKU|HOURS|oem|rebuilt|premium)',
      '(what|how much) * (come|comes|work|works|run|be|total|cost) * (at|with) HOURS|what * would (total|cost|come|run)',
      '^figure (total|price)|(price|total|number) (with|using)|ballpark|rough (number|estimate|idea|price|figure|total)|roughly|calculate|run (me )?numbers|(not|without) sav\\w+|preview|installed|with labor',
      '(what|how much) * if (we|i) (go|went|use|used|do)|what if * (NTH|SKU|HOURS|one)|if (we|i) (went|go|use|used) * (what|how much|total)|^price (out )?(NTH|it|that)',
    ],
    unless: '^(who|check)',
    plan: priceOffer,
  },
  {
    tool: 'get_estimate',
    does: 'read the estimate',
    kind: 'read',
    examples: [
      "What's she looking at out the door",
      'read me the estimate',
      'what is the total on 1842',
      'how much is the tax',
    ],
    cues: [
      'what is (number|price|labor|cost|figure) (on|for) (JOB|this|that|it)$',
      '(show|open|what|how much|see|review|check|get|go over|break down|hear) * (estimate|total|bill|damage|tax|subtotal|bottom line)',
      'out door|all in|grand total|line items|(what|how much) * (owe|looking at|charging|quoted|come to|comes to|up to|cost (him|her|them|customer|PERSON))',
      '^estimate( (for|on) \\w+)?$|revision|^total|how much (is|for) (it|this|that|JOB|job|labor|whole)',
      '(what|which) (number|price|figure) * (give|tell|estimate)|what (did )?we quoted?',
    ],
    hints: ['estimate', 'how much', 'total'],
    unless:
      'approved?|approval|declined|invoice|still owes?|NTH|would|(with|using|use|go|went) (oem|rebuilt|reman|premium|SKU)|estimate * (signed|sold)|(say|said|think|looked|seen|opened) * estimate|vehicle am i',
    plan: (context) => {
      const { recent, shape } = context;
      const isUnsaved =
        offersDescribed(context).length > 0 || /\b(?:that|it) going to\b/.test(shape);
      if (recent.comparison && !recent.comparison.added && isUnsaved) {
        const step = priceOffer(context);
        return 'arguments' in step ? { ...step, tool: 'calculate_estimate' } : step;
      }
      const revision = /\b(?:revision|version|rev) (\d+)/.exec(context.text)?.[1];
      return revision
        ? { arguments: { workOrder: context.workOrder, revision: Number(revision) } }
        : forTheJob(context);
    },
  },
  {
    tool: 'add_estimate_line',
    does: 'add that line to the estimate',
    kind: 'command',
    examples: [
      'Add three tenths for the seized bolt',
      'needs front brakes call it one point eight',
      'add a fifteen dollar disposal fee',
      'take twenty bucks off',
    ],
    cues: [
      'show (extra|another) HOURS|(book|allow|flag) (extra |another )?HOURS (for|on|to)|add it as (sublet|fee|labor|part)|one more line',
      '(add|put|charge|bill|tack|throw|include|stick|toss|figure|write|estimate|plus|another|give|apply) * (HOURS|MONEY|fee|discount|sublet|labor|line|coupon)',
      '(add|charge|put|throw|stick|toss|include) * (at|for) NUM|(add|charge) NUM (for|to)|add (new )?PART NUM$',
      '(i |we )?need * HOURS (more|extra|on|for|of|added)|(\\w+ ){0,9}(MONEY|HOURS) (?!one)(\\w+ ){0,9}(add|put|throw|tack|stick) (it|that)',
      '(\\w+ ){0,5}(call it|figure|book time is|pays) (about )?(HOURS|MONEY)',
      '(it |JOB )?needs * HOURS|HOURS (of )?(labor |diagnosis )?(for|on|to)|(\\w+ )?(labor|PART)( \\w+)? HOURS( labor)?$',
      '(take|knock|give \\w+|show) (off )?(MONEY|NUM)( off)?(?<=off|off MONEY|off NUM)|discount * (MONEY|NUM)|sublet * (MONEY|NUM)',
      '(take|knock|shave|cut|comp|credit|drop|give) (\\w+ )?(MONEY|NUM)( percent)? (off|from|discount|credit|break)|(slap|pad|pop) * (HOURS|MONEY)',
      '(bill|charge) (him |her |them |customer |PERSON )?NUM|(new|another) (labor|part|fee|sublet) line',
      '(i |we )?need (another |new )?(line|fee|discount|sublet|core charge) * (MONEY|NUM)|(do|go) (MONEY|NUM) (off|discount)',
      '(pass (on|along)|work in|build in|roll in|key in|enter|log|post|tack on|plug in) * (MONEY|HOURS) * (fee|labor|sublet|discount|charge|estimate|ticket|bill)',
    ],
    unless:
      '^(add|put|throw|stick) (?!labor|HOURS|MONEY)\\w+ (on|to|onto) estimate (at|with) HOURS|^(add|put|throw|estimate|write) (it|that|this|that one|NTH|SKU|MONEY one) (?!(on |down |in )?as |(at|for) (MONEY|NUM|HOURS)|on$|on (there|estimate|ticket|bill)$|to (estimate|ticket|bill)$|$)|^(add|put|throw|estimate|write) (that one|NTH|SKU|MONEY one)|debit|(?<!we )paid|visa|card|cash|deposit|payment|by check|back$|^(put|set) labor|^(put|write|estimate) * (up )?with HOURS|clock|BAY|slot|opening|WHEN|^figure (total|price|it|that) (with|at)|^put MONEY on (?!estimate|ticket|bill|it|there|JOB|for)',
    continues:
      '^(call it|figure|at|for|cost|our cost|sell|charge (him|her|them|it)|(it is )?(HOURS|MONEY))',
    mayMention: ['days'],
    knows: `each piece apiece per hour rate quantity quart gallon liter bottle pair cost us pay sell price list retail worth additional extra more total flat used rebuilt reconditioned part item bill estimate ticket job core deposit subbed subbing top`,
    gist: [
      '(i |we )?need|(labor|fee|sublet|discount) line',
      'fee|discount|sublet|labor line',
      'MONEY|HOURS',
    ],
    plan: planLine,
  },
];
