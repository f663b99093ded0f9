import type { Fields } from '../tool-call.js';
import { fits } from './cues.js';
import { hear, type Heard } from './heard.js';
import type { Intent } from './intents/intent.js';
import type { Setting } from './setting.js';
import type { Slots } from './slots/slots.js';
import { shopNow } from './slots/when.js';

const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const IS_A_YEAR = /^(?:19|20)\d\d$/;
const ASKS_TO_KEEP_IT =
  '(log|record|write|put|add|mark|note|make|call|get|check|receive|close|run|apply|ring|take|flag|rate|green) (it|that|this|them|those|him|her|me)|write up';

function figuresOf({ numbers = [], cents, hours }: Slots): number[] {
  return [...numbers, ...(cents ? [cents / 100] : []), ...(hours ? [hours] : [])];
}

/** The figures that a call carries, as numbers or inside its text. */
function figuresUsed(values: unknown[], setting: Setting): number[] {
  return values.flatMap((value) => {
    if (typeof value === 'number')
      return [
        value,
        value / 100,
        value * 100,
        ...(IS_A_YEAR.test(String(value)) ? [value % 100] : []),
      ];
    if (typeof value !== 'string' || ISO_DATE.test(value)) return [];
    const digits = value.match(/\d+(?:\.\d+)?/g) ?? [];
    return [...digits.map(Number), ...figuresOf(hear(value, setting).slots)];
  });
}

function unusedDetail(
  { mayMention = [] }: Intent,
  slots: Slots,
  calls: Fields[],
  setting: Setting,
): string | undefined {
  const values = calls.flatMap((call) => Object.values(call)).flat();
  const hasDate = values.some((value) => typeof value === 'string' && ISO_DATE.test(value));
  const said = figuresOf({ ...slots, hours: hasDate ? undefined : slots.hours });
  if (said.length > 0 && !mayMention.includes('figures')) {
    const used = figuresUsed(values, setting);
    const figure = said.find((each) => !used.some((other) => Math.abs(other - each) < 0.001));
    if (figure !== undefined) return String(figure);
  }

  // "Invoice it on Friday" must not be done today.
  const isAhead = (slots.when?.date ?? '') > (shopNow(setting).toISODate() ?? '');
  return isAhead && !hasDate && !mayMention.includes('days') ? 'the day' : undefined;
}

/** In "the starter is cracked, send it back", the fact only explains a command that wasn't understood. */
function leavesACommand({ kind, cues }: Intent, { command }: Heard): boolean {
  if (kind !== 'report' || !command) return false;
  const isItsOwn = cues.some((cue) => fits(cue, command.shape));
  return !isItsOwn && !fits(ASKS_TO_KEEP_IT, command.shape, 'at_start');
}

/** What a write would leave unexplained, as a sentence. Such a write is offered, and not done. */
export function leftOver(
  intent: Intent,
  heard: Heard,
  calls: Fields[],
  setting: Setting,
): string | undefined {
  if (intent.kind === 'read' || intent.whole || heard.dictatedFor) return undefined;
  if (leavesACommand(intent, heard)) return "I didn't follow all of that.";

  const { slots } = (intent.kind === 'command' && heard.command) || heard;
  const detail = unusedDetail(intent, slots, calls, setting);
  return detail && `I couldn't place ${detail}.`;
}
