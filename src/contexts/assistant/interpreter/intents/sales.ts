import { KM_IN_A_MILE } from '../../../../platform/speech/phrases.js';
import { titled } from '../hearing/rewrite.js';
import { phoneIn } from '../slots/contact.js';
import { wordsOf } from '../slots/job.js';
import { windowOf } from '../slots/when.js';
import { type Context, type Intent, type Step, WHICH_DAY } from './intent.js';

const USUAL_KM = 100;
const TIMES_A_MONTH = new Map([
  ['day', 30],
  ['week', 4],
]);
const INTRODUCTION =
  /\b(?:my name is|my name's|this is|i am|i'm) (?!interested|looking|free)(\p{L}+(?: (?!and\b|my\b|on\b|at\b)\p{L}+)?)/iu;
const ABOUT_THEIR_OWN = 'my (repair|estimate|invoice|bill|car|truck|part|order)';

/** The variants that the words single out: those of which a word that not all share was said. */
function variantsNamed({ text, setting }: Context): string[] {
  const all = setting.names.variants ?? [];
  const said = wordsOf(text);
  const isTelling = (word: string): boolean =>
    said.includes(word) && !all.every((name) => wordsOf(name).includes(word));
  const fully = all.filter((name) => isTelling(wordsOf(name).at(-1) ?? ''));
  return fully.length > 0 ? fully : all.filter((name) => wordsOf(name).some(isTelling));
}

function variantMeant(context: Context): string | undefined {
  const [only, another] = variantsNamed(context);
  if (only) return another ? undefined : only;
  return /\b(?:it|that|this|ride)\b/.test(context.text) ? context.dialogue.variantId : undefined;
}

function forTheVariant(context: Context): Step {
  return { arguments: { variant: variantMeant(context) } };
}

function withContact(
  context: Context,
  plan: (contact: { name: string; phone: string }) => Step,
): Step {
  const { words, given, slots, setting } = context;
  const answer = given.name ?? '';
  const name =
    INTRODUCTION.exec(`${answer}. ${words}`)?.[1] ?? /^\p{L}[\p{L} .'-]*/u.exec(answer)?.[0];
  if (!name) return { ask: 'What name shall I give the shop?', detail: 'name' };

  const phone = slots.phone ?? phoneIn(answer, setting.country)?.value;
  if (!phone) return { ask: 'What number can the shop call you on?', detail: 'phone', prefix: '' };
  return plan({ name: titled(name.trim()), phone });
}

function bookRide(context: Context): Step {
  const { when } = context.slots;
  if (!when?.date || when.lastDate) return WHICH_DAY;
  if (when.from === undefined && !when.partOfDay)
    return { ask: 'What time?', detail: 'when', prefix: 'at' };

  const { start } = windowOf(when, context.setting);
  return withContact(context, (contact) => ({
    arguments: { ...contact, variant: variantMeant(context), start },
  }));
}

function runningCost({ text }: Context): Step {
  const [, distance, unit = ''] = /\b(\d+(?:\.\d+)?) ?(k|miles?\b)/.exec(text) ?? [];
  const per = /\bmonth\b/.test(text)
    ? /\b(?:a|per|each|every) (day|week)\b/.exec(text)?.[1]
    : undefined;
  const km = Number(distance ?? USUAL_KM) * (unit.startsWith('mile') ? KM_IN_A_MILE : 1);
  return {
    arguments: { distanceKm: Math.round(km * (TIMES_A_MONTH.get(per ?? '') ?? 1) * 10) / 10 },
  };
}

export const salesIntents: Intent[] = [
  {
    tool: 'book_test_ride',
    does: 'book a test ride',
    kind: 'command',
    examples: ['Book a test ride on the Pro tomorrow at eleven', 'can I test ride the Standard'],
    cues: [
      '((can|could|may) i )?((book|schedule|arrange|set up|take|get|have) * )?test (ride|drive)',
      'i (want|would like) a test (ride|drive)',
    ],
    plan: bookRide,
  },
  {
    tool: 'capture_lead',
    does: 'ask the shop to call you',
    kind: 'command',
    examples: ['Have someone call me about the Pro', "I'm interested in the Touring"],
    cues: [
      '((have|get|ask|can) \\w+ (\\w+ )?(to )?)?(call|contact|ring) me|i am interested|take my (details|number)|i (want|would like) a call',
    ],
    plan: (context) =>
      withContact(context, (contact) => ({
        arguments: { ...contact, email: context.slots.email, interest: context.words },
      })),
  },
  {
    tool: 'estimate_running_cost',
    does: 'work out the running cost',
    kind: 'read',
    examples: ['what would a hundred kilometres cost me', 'how much would I save over petrol'],
    cues: [
      'running costs?|costs? to (run|ride|drive)|(would|will|do|can) i save|savings|cheaper than (petrol|fuel)',
      '\\d+ ?(km|kms|kilomet\\w+|miles) * cost|(cost|how much) * \\d+ ?(km|kms|kilomet\\w+|miles)',
    ],
    plan: runningCost,
  },
  {
    tool: 'compare_variants',
    does: 'compare the models',
    kind: 'read',
    examples: ['Compare the Standard and the Pro', "what's the difference between them"],
    cues: [
      'compare|comparison|differences?|versus|vs|which (one |model )?is (better|best|faster|cheaper)',
    ],
    plan: (context) => {
      const variants = variantsNamed(context);
      return { arguments: { variants: variants.length > 1 ? variants : undefined } };
    },
  },
  {
    tool: 'check_availability',
    does: 'check the showroom',
    kind: 'read',
    examples: ['Is the Pro in stock', 'when is the next test ride'],
    cues: [
      'in stock|in the showroom|availab\\w+|waiting (time|list|period)|how soon can i (get|have)|when * test (ride|drive)',
    ],
    unless: `${ABOUT_THEIR_OWN}|financ\\w+|loans?`,
    plan: forTheVariant,
  },
  {
    tool: 'get_shop_info',
    does: 'tell you about the shop',
    kind: 'read',
    examples: ['When are you open', 'where is the shop'],
    cues: [
      '(are|do) you (guys |all |folks )?(open|close)|opening (hours|times)|your (hours|address|phone|number)|where (are you|is the (shop|showroom))$|located',
    ],
    plan: () => ({ arguments: {} }),
  },
  {
    tool: 'get_shop_info',
    name: 'ask_the_shop',
    does: "look in the shop's answers",
    kind: 'read',
    examples: ['Do you offer financing', 'can I charge it at home'],
    cues: [
      'financ\\w+|loans?|emi|monthly payments|trade in|exchange|(can|do) i charge|what is the warranty|do you (offer|accept)|do i (need to )?bring',
    ],
    plan: ({ words }) => ({ arguments: { question: words } }),
  },
  {
    tool: 'get_product_specs',
    does: 'give prices and specifications',
    kind: 'read',
    examples: [
      'What is the range of the Pro',
      'what models do you sell',
      'tell me about the Touring',
    ],
    cues: [
      'specs?|specifications?|top speed|(what|which) (models|variants|bikes)|what do you sell|tell me about the|how (far|fast) (does|can|will)',
      '^what is (the|its|it is) (range|price)|^how much (is|are|does) the(?! (repair|estimate|total|bill|invoice|labor|part))',
    ],
    unless: ABOUT_THEIR_OWN,
    plan: forTheVariant,
  },
];
