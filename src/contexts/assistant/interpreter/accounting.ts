import type { Fields } from '../tool-call.js';
import { fits } from './cues.js';
import { hear, type Heard } from './heard.js';
import type { Context, Intent } from './intents/intent.js';
import type { Setting } from './setting.js';
import { isUnknownJob, wordsOf } from './slots/job.js';
import type { Slots } from './slots/slots.js';
import { shopNow } from './slots/when.js';
import { strayWords } from './stray-words.js';

const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const IS_A_YEAR = /^(?:19|20)\d\d$/;
const ASKS_TO_KEEP_IT =
  '(log|record|write|put|add|mark|note|make|call|get|check|receive|close|run|apply|ring|take|flag|rate|green|give) (it|that|this|them|those|him|her|me down)|write up';
// In "only one of the two", the two is background.
const PART_OF_A_WHOLE = /\b(?:one|\d+) (?:out )?of (?:the |our |those )?(\d+)\b/;
const POSSESSIVE = /(\p{L}+)['’]s (\S+)/gu;
const NAMES_NO_OWNER = /^(?:customer|client|owner|guy|lady|it|that|here|there|today|tomorrow)$/i;
const MOST_QUOTED = 4;

export const NOT_ALL_FOLLOWED = "I didn't follow all of that.";

function figuresOf({ numbers = [], cents, hours }: Slots): number[] {
  return [...numbers, ...(cents ? [cents / 100] : []), ...(hours ? [hours] : [])];
}

/** The figures that a call carries, as numbers or inside its text. */
function figuresUsed(values: unknown[], setting: Setting): number[] {
  return values.flatMap((value) => {
    if (typeof value === 'number') {
      const shortYear = IS_A_YEAR.test(String(value)) ? [value % 100] : [];
      return [value, value / 100, value * 100, ...shortYear];
    }
    if (typeof value !== 'string' || ISO_DATE.test(value)) return [];
    const digits = value.match(/\d+(?:\.\d+)?/g) ?? [];
    return [...digits.map(Number), ...figuresOf(hear(value, setting).slots)];
  });
}

function unusedDetail(
  { mayMention = [], kind }: Intent,
  slots: Slots,
  values: unknown[],
  setting: Setting,
): string | undefined {
  const hasDate = values.some((value) => typeof value === 'string' && ISO_DATE.test(value));
  const said = figuresOf({ ...slots, hours: hasDate ? undefined : slots.hours });
  if (said.length > 0 && !mayMention.includes('figures')) {
    const used = figuresUsed(values, setting);
    const figure = said.find((each) => !used.some((other) => Math.abs(other - each) < 0.001));
    if (figure !== undefined) return String(figure);
  }

  // "Invoice it on Friday" and "clock me out at five" must not be done now.
  if (hasDate || mayMention.includes('days')) return undefined;
  if ((slots.when?.date ?? '') > (shopNow(setting).toISODate() ?? '')) return 'the day';
  return kind === 'command' && slots.when?.from !== undefined ? 'the time' : undefined;
}

/** In "the starter is cracked, send it back", the fact only explains a command that wasn't understood. */
function leavesACommand({ kind, cues, gist }: Intent, { command }: Heard): boolean {
  if (kind !== 'report' || !command) return false;
  const isItsOwn =
    cues.some((cue) => fits(cue, command.shape)) ||
    fits(gist?.[0] ?? '(?!)', command.shape, 'at_start');
  return !isItsOwn && !fits(ASKS_TO_KEEP_IT, command.shape, 'at_start');
}

/** A remark about a vehicle that isn't in the shop is talk, and a bare number may be no job at all. */
function unknownJob(
  { kind }: Intent,
  { slots: { job }, text, setting }: Context,
): string | undefined {
  if (!job || !isUnknownJob(job, setting.names)) return undefined;
  if (job.phrase !== job.number) return kind === 'report' && !job.number ? job.phrase : undefined;
  return fits(`(on|for|to|invoice|void|cancel) ${job.phrase}`, text) ? undefined : job.phrase;
}

/** "Bo's truck" is not the shop's one truck if that is Jordan's. */
function otherOwner({ slots: { job }, words, setting }: Context): string | undefined {
  const known = setting.names.jobs.find(({ number }) => number === job?.number);
  const [first] = wordsOf(job?.phrase ?? '');
  if (!known || !first) return undefined;
  const owner = [...words.matchAll(POSSESSIVE)].find(
    ([, , thing = '']) => wordsOf(thing)[0] === first,
  )?.[1];
  return owner &&
    !wordsOf(known.customer).includes(owner.toLowerCase()) &&
    !NAMES_NO_OWNER.test(owner)
    ? `"${owner}"`
    : undefined;
}

function unusedWords(intent: Intent, context: Context, values: unknown[]): string | undefined {
  const offers = context.recent.comparison?.offers.flatMap(({ words }) => words) ?? [];
  // A finding is stored as it was said, so being stored shows nothing about its words.
  const explained = intent.kind === 'command' ? [...offers, ...values] : [];
  const stray = strayWords(intent, context, explained.join(' '));
  const allowed = intent.mayMention?.includes('one word') ? 1 : 0;
  return stray.length > allowed ? `"${stray.slice(0, MOST_QUOTED).join(' ')}"` : undefined;
}

/** What a write would leave unexplained, as a sentence. Such a write is offered, and not done. */
export function leftOver(intent: Intent, context: Context, calls: Fields[]): string | undefined {
  if (intent.kind === 'read' || intent.whole || context.dictatedFor) return undefined;
  if (leavesACommand(intent, context)) return NOT_ALL_FOLLOWED;

  const { slots: said, text } = (intent.kind === 'command' && context.command) || context;
  const whole = Number(PART_OF_A_WHOLE.exec(text)?.[1]);
  const slots = { ...said, numbers: said.numbers?.filter((number) => number !== whole) };
  const values = calls.flatMap((call) => Object.values(call)).flat();
  const detail =
    unknownJob(intent, context) ??
    otherOwner(context) ??
    unusedDetail(intent, slots, values, context.setting) ??
    unusedWords(intent, context, values);
  return detail && `I couldn't place ${detail}.`;
}
