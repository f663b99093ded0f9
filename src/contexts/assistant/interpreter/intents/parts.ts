import { phrases } from '../hearing/rewrite.js';
import { pick, type Context, type Intent, type Step } from './intent.js';
import { withOffer } from './offer.js';

const NOT_THE_CHEAPEST =
  /\b(?:without|not|no|toss|ditch|cut|dump|nix|scrap|remove|omit|eliminate|skip\w*|except|exclud\w+|ignor\w+|besides|other than|leav\w+ (?:out|off)|drop\w*|but|avoid\w*|minus|aside from|forget|lose|declined|(?:throw|take|toss|rule|knock|kick)\w* (?:out|off)|rid of|away from)\b(?: \w+){0,4}? (?:cheapest|budget)\b|\b(?:cheapest|budget)(?: \w+)? (?:out|off|aside)\b/;
const BY_PROFIT = phrases(
  'margin, (?:make|makes|earn|earns|pays?|nets?|clear|pocket|keep)(?: us| shop)? (?:most|best|more), best for (?:shop|us), in our pocket, what we (?:make|earn|clear), most for us',
);
const BY_BALANCE = phrases('balanced, overall, all around, best value, bang for');
const STARTS_AFRESH = phrases('any price, no limit, all options, all of them, whatever it costs');

function compare({ workOrder, slots, shape, recent }: Context): Step {
  const category = slots.parts?.[0]?.category ?? recent.category;
  if (!category) {
    return {
      lookUp: { tool: 'get_diagnostic_history', arguments: { workOrder } },
      otherwise: { ask: 'Which part should I look for?', detail: 'parts', prefix: 'the' },
    };
  }

  const carriesOver =
    category === recent.comparison?.filters.category && !STARTS_AFRESH.test(shape);
  const filters = carriesOver ? { ...recent.comparison?.filters } : {};
  const bareLimit = slots.numbers?.find((number) => number >= 20);
  const cents = slots.cents ?? (bareLimit && bareLimit * 100);
  if (cents) filters.maximumLandedCostCents = cents;
  if (slots.when?.date) filters.latestDeliveryDate = slots.when.lastDate ?? slots.when.date;
  if (BY_PROFIT.test(shape)) filters.ranking = 'gross_profit';
  if (BY_BALANCE.test(shape)) filters.ranking = 'balanced';
  if (NOT_THE_CHEAPEST.test(shape)) filters.excludeCheapest = true;
  else if (shape.includes('cheapest')) delete filters.excludeCheapest;
  return { arguments: { ...filters, workOrder, category } };
}

function partMeant({ slots, recent, given }: Context): string | undefined {
  const listed = slots.nth ? pick(recent.comparison?.offers, slots.nth)?.sku : undefined;
  return slots.sku ?? listed ?? slots.parts?.[0]?.category ?? given.part;
}

const WHICH_PART: Step = { ask: 'Which part?', detail: 'part' };

export const partIntents: Intent[] = [
  {
    tool: 'compare_parts',
    does: 'compare replacement parts',
    kind: 'read',
    examples: [
      'Find compatible replacements under $300 that can arrive tomorrow',
      'any alternators for less than two hundred bucks',
      'Which gives us the best margin without using the cheapest part?',
      'what are my options',
      'what can I get here by Friday',
      'price out a starter',
      'sort those by what pays us best',
      'leave out the cheapest and show me the rest',
    ],
    cues: [
      '(best|longest|better) (warranty|quality)|(make|makes|earn|earns)( us)? (most|more|best)|^(open|estimate me|show) (some |me some )?PART$|who has best price',
      'compare|options|margin|cheapest|cheaper|best (one|deal|value|bet|pick|buy|PART|part|price)|out there|(leave out|skip|drop|without|not) budget|recommend|rank|would you (go with|pick|use|choose)|available for PART',
      '(take|cost) to get PART|^(find|get me|get us|price|price out|price up|shop|i need|need|we need|show) * (PART|parts?|one|something|some)',
      '(PART|anything|something|one|ones|any|what|which|only) * (under|below|less than|up to|within|max|over|than) MONEY',
      '(what|which|anything|something|any|one|ones|PART) * (can|could|that) * (get|have|arrives?|be here|gets here|ships?|deliver\\w*|come|comes) * WHEN',
      '(what|which) (\\w+ )?PART * (fit|fits|available|get|out there|work)',
      'can (i|we) get * (PART|one)|how much (is|are|for) (new )?PART|what (does|do|would) (new )?PART (cost|run|go for)|prices? (on|for) * PART',
      '(pays?|nets?) (us |shop )?(most|best|more)|best for (shop|us)|^(sort|order|list) (those|them|these)|budget (one )?out',
      '^(see|show) what (fits|is available|we can get|i can get)$|^shop( it| that| this| around)|choose from|what do (they|those) (run|cost|go for)',
      '(cap|limit|keep|narrow) (it|that|them) * MONEY|margin * WHEN',
      '^what can (i|we) get$|pricing|^open (some|me some|few) PART|budget one * best|if (i|we) need it WHEN',
      '(limit|cap|budget|ceiling|max) (to|at|of|is) (NUM|MONEY)',
    ],
    hints: [
      '^which|PART$',
      'PART * MONEY',
      '(under|below|than) MONEY',
      'which (one|PART) (should|would|is)',
      'PART * WHEN',
      'any PART',
    ],
    unless:
      'stock|catalog|BAY|SKU|NTH(?<!margin NTH)|HOURS|ordered|approved|declined|(not|without) sav\\w+',
    continues: '^(it|that|they) (is )?(needs?|has|have|got) to * (WHEN|MONEY)',
    plan: compare,
  },
  {
    tool: 'search_inventory',
    does: 'check the shelf',
    kind: 'read',
    examples: [
      'Do we have one on the shelf',
      'how many oil filters do we have',
      'check stock on brake pads',
    ],
    cues: [
      '(if|whether) we (have|got|carry) * (PART|one|any)|^we (got|have) (one|any|PART)',
      'stock',
      '(do|did) we (have|got|carry|keep) * (PART|one|any|SKU|those)',
      'how many * (PART|SKU|those|them) * (have|got|left)',
      '^(we )?(got|have|stock) any * PART',
      'are we (out of|low on)',
      'we (keep|carry) (here|those|them|it)|count (on|of|for) PART|how are we (doing |fixed )?(on|for) PART',
    ],
    unless:
      'fits?|work on|supplier|approval|tickets|JOB in|BAY|catalog|options|MONEY|room|opening|slots?',
    plan: (context) => {
      const query = partMeant(context) ?? context.recent.category;
      if (query)
        return { arguments: context.slots.sku || context.slots.nth ? { part: query } : { query } };
      return {
        lookUp: { tool: 'get_diagnostic_history', arguments: { workOrder: context.workOrder } },
        otherwise: WHICH_PART,
      };
    },
  },
  {
    tool: 'search_parts',
    does: 'search the catalog',
    kind: 'read',
    examples: [
      'Search the catalog for water pumps',
      'look up part number BS-7842',
      'what starters do we list',
    ],
    cues: [
      'catalog|catalogue|parts? (list|book|database)',
      '^(find|what is|show) (part )?(number )?SKU$',
      'part numbers? (for|on)',
      'what PART do we (list|carry|sell)|PART * in (our )?system',
      '^find parts for PART',
    ],
    plan: ({ slots, text, given }) => {
      const category = slots.parts?.[0]?.category;
      const query =
        slots.sku ??
        given.part ??
        /\bfor (?:an? |the |some )?(.+?)(?: in the catalog)?$/.exec(text)?.[1];
      if (category && !slots.sku) return { arguments: { query: category } };
      return query ? { arguments: { query } } : WHICH_PART;
    },
  },
  {
    tool: 'check_part_compatibility',
    does: 'check that it fits',
    kind: 'read',
    examples: [
      'Will AP-6220 fit this truck',
      'does the second one fit',
      'is that the right part for it',
    ],
    cues: [
      '(will|does|would|do|is|if|whether|sure|going to) * (SKU|NTH|it|that|this|one|PART|those) * (fit|fits|compatible|bolt (up|on|in|right)|work (on|for|with|in)|go (on|in) (this )?JOB)',
      'fitment|compatibility|(right|correct) (part|one|PART|fit) for|SKU * (fit|fits|compatible|work|right)|check fit|can (i|we) (use|put|run) SKU',
      'SKU * (okay|ok|good|correct)|(take|use|accept) SKU(?<=^can.*)',
    ],
    unless: '^(find|what|which|any|show)|BAY|WHEN',
    plan: (context) =>
      withOffer(context, (sku) => {
        const part = sku ?? context.recent.comparison?.offers[0]?.sku ?? partMeant(context);
        return part ? { arguments: { workOrder: context.workOrder, part } } : WHICH_PART;
      }),
  },
  {
    tool: 'search_suppliers',
    does: 'ask the suppliers',
    kind: 'read',
    examples: [
      'Who has BS-7842',
      'check the suppliers for CA-9019',
      'which vendor can get it here today',
    ],
    cues: [
      '(check|ask|find|what|which|any|call|try|do|does|see) * supplier',
      'who (else )?(has|have|is got|got|carries|sells|stocks|can (get|deliver|ship))',
      '(price|availability|much|cost) * SKU',
      'what (does|do) (?!customer|PERSON|he|she|they)\\w+ (want|charge|get) for',
      '^does (?!customer|PERSON|JOB|he|she|it|this|that)\\w+ (have|carry) (one|it|any|PART|SKU)',
    ],
    unless: 'best|BAY|JOB$(?<!for JOB)|(confirm|ship|shipped|get|accept) * order',
    plan: (context) => {
      const { slots, recent, workOrder } = context;
      // With a job in hand, only what fits it is worth hearing.
      if (workOrder && !slots.sku && !slots.nth) {
        const step = compare(context);
        return 'arguments' in step ? { ...step, tool: 'compare_parts' } : step;
      }
      const part = partMeant(context) ?? recent.category;
      if (!part) return WHICH_PART;
      return {
        arguments: {
          parts: [part],
          latestDeliveryDate: slots.when?.date,
          maximumLandedCostCents: slots.cents,
        },
      };
    },
  },
];
