import { anyOf } from '../hearing/rewrite.js';

export interface Amount {
  phrase: string;
  value: number;
}

type Reading = [pattern: RegExp, value: (first: number, second: number) => number];

const NUMBER = '(\\d+(?:\\.\\d+)?)';

function reading(pattern: string, value: Reading[1]): Reading {
  return [new RegExp(`(?<![\\w.])${pattern}\\b`), value];
}

function withMinutes(hours: number, minutes: number): number {
  return Math.round((hours + minutes / 60) * 100) / 100;
}

const MINUTES = '(?:and )?([1-5][05])(?: min(?:ute)?s?|(?! dollars| bucks| an hour| per))';

const HOURS = [
  reading(`(\\d) hours? ${MINUTES}`, withMinutes),
  reading(`(?<!\\d )an hour ${MINUTES}`, (minutes) => withMinutes(1, minutes)),
  reading('(?:one|1) and 3 quarters? hours?', () => 1.75),
  reading(`${NUMBER} (?:and a half hours?|hours? and a half)`, (hours) => hours + 0.5),
  reading(`${NUMBER} and a quarter hours?`, (hours) => hours + 0.25),
  reading('(?:an? )?hour and a half', () => 1.5),
  reading(`(?<=labor (?:to |at )?)${NUMBER} and a half`, (hours) => hours + 0.5),
  reading('(?:an? )?hour and a quarter', () => 1.25),
  reading('3 quarters of an hour', () => 0.75),
  reading('(?:a )?half (?:an? )?hour', () => 0.5),
  reading('(?:a )?quarter (?:of an )?hour', () => 0.25),
  reading(`(\\d+) (?:hours? )?and (\\d) tenths`, (hours, tenths) => hours + tenths / 10),
  reading('(?:an? )?hour and (\\d) tenths', (tenths) => 1 + tenths / 10),
  reading(`${NUMBER} tenths?(?: of an hour)?`, (tenths) => tenths / 10),
  reading('a tenth(?: of an hour)?', () => 0.1),
  reading(`${NUMBER} ?(?:more |extra |labor )?(?:hours?|h)`, (hours) => hours),
  reading(`${NUMBER} min(?:ute)?s?`, (minutes) => withMinutes(0, minutes)),
  reading('(?:an|another|an extra|an additional) hour(?<!(?:dollars|bucks|\\d) an hour)', () => 1),
  // Labor is quoted in tenths, so one decimal place with no unit is hours.
  reading(
    '(\\d\\.\\d)(?! ?(?:\\d|dollars|bucks|volts?|v\\b|l\\b|lit|quarts?|qt|gallons?|mil|mm|amps?|ohms?|v[68]))',
    (hours) => hours,
  ),
];

const CURRENCY = anyOf('dollars?, bucks?, rupees?, euros?, pounds?');
const CEILING =
  anyOf(`under, below, less than, cheaper than, no more than, not more than, up to, at most, max(?:imum)?(?: of)?, within,
  budget(?: is| of)?, cap(?: it)?(?: at| of)?, (?:not|nothing|go|spend) (?:over|above), south of, limit(?: is| of)?, keep it to`);

const MONEY = [
  reading(`${NUMBER} ${CURRENCY} (?:and )?(\\d\\d?) cents`, (whole, cents) => whole * 100 + cents),
  reading('(\\d) bills', (hundreds) => hundreds * 10_000),
  reading(`${NUMBER} ${CURRENCY}`, (whole) => Math.round(whole * 100)),
  reading(
    `(?<=\\b${CEILING} (?:about |like )?)${NUMBER}(?! (?:hours?|days?|miles|volts|mil|mm))`,
    (whole) => Math.round(whole * 100),
  ),
  reading(`${NUMBER}(?= (?:or less|or under|tops|max))`, (whole) => Math.round(whole * 100)),
  reading('(\\d+\\.\\d\\d)(?! ?(?:hours?|volts?|v\\b|amps?))', (whole) => Math.round(whole * 100)),
];

function firstOf(readings: Reading[], text: string): Amount | undefined {
  for (const [pattern, value] of readings) {
    const found = pattern.exec(text);
    if (found) return { phrase: found[0], value: value(Number(found[1]), Number(found[2])) };
  }
  return undefined;
}

export function hoursIn(text: string): Amount | undefined {
  return firstOf(HOURS, text);
}

/** In minor units. */
export function moneyIn(text: string): Amount | undefined {
  return firstOf(MONEY, text);
}
