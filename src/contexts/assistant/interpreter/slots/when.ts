import * as chrono from 'chrono-node/en';
import { DateTime } from 'luxon';
import { anyOf } from '../hearing/rewrite.js';
import type { Setting } from '../setting.js';

/** What was said of a time, kept apart so that "what about Friday" can change only the day. */
export interface When {
  date?: string;
  lastDate?: string;
  partOfDay?: 'morning' | 'afternoon';
  /** Minutes after midnight. */
  from?: number;
  until?: number;
}

const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const WEEKDAY = `(?:${WEEKDAYS.join('|')})`;
const MONTH = anyOf(
  'january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, dec',
);
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const DAY_OF_MONTH = `(?:\\d{1,2}(?:st|nd|rd|th)|(?:[23]0 )?(?:${ORDINALS.join('|')})|thirtieth)`;

export const DAY = new RegExp(
  `\\b(?:${[
    `(?:a|1|2) weeks? from (?:today|tomorrow|${WEEKDAY})`,
    '(?:the )?day after tomorrow|todays?|tonight|tomorrows?|yesterdays?|same day|next day|overnight|right away|asap',
    'this (?=morning|afternoon)|end of (?:the )?(?:day|week)|(?:this|next|the) week(?:end)?',
    `(?:${WEEKDAY} )?${MONTH} (?:the )?(?:${DAY_OF_MONTH}|\\d{1,2}\\b)|${DAY_OF_MONTH} of ${MONTH}`,
    `(?:next |this |this coming )?${WEEKDAY}s?(?: next week)?`,
    '(?:in|within) (?:\\d+|a) (?:days?|weeks?)|\\d{4}-\\d\\d-\\d\\d',
    `the \\d{1,2}(?:th|st|nd|rd)(?! one| option)|(?<=on )the ${DAY_OF_MONTH}(?=$| at| in the)|(?<=for )the ${DAY_OF_MONTH}(?= at \\d)`,
  ].join('|')})\\b`,
);

const CLOCK = '(?:noon|(?:[01]?\\d|2[0-3])(?::?[0-5]\\d)?(?: ?(?:am|pm|oclock))?)';
const NO_UNIT =
  '\\b(?![.]\\d| (?:hours?|dollars|bucks|minutes|percent|volts|mil|mm|each|miles|days?|tenths))';
const SPAN = new RegExp(
  `\\b(?:from |between |at )?(${CLOCK}) (?:to|till|til|until|through|and(?<=between \\S+ and)) (${CLOCK})${NO_UNIT}`,
);
const MOMENT = new RegExp(
  `\\b(?:(?:at|around|starting|from) (${CLOCK})|(noon|\\d{1,2}(?::?\\d\\d)? ?(?:am|pm|oclock)|\\d{1,2}:\\d\\d)|(?<=(?:day|tomorrow|morning|afternoon) (?:for )?)(${CLOCK}))${NO_UNIT}`,
);
const PART_OF_DAY =
  /\b(?:(?:in the )?(morning|first thing|at opening|before (?:lunch|noon)|(?<=tomorrow |day |the )am\b(?! i))|(?:in the )?(?:afternoon|after lunch|(?<=tomorrow |day |the )pm))\b/;

// "Add the tow at one twenty five" is no time of day.
const SPEAKS_OF_PRICE =
  /^(?!.*\b(?:BAY|appointment|schedule|[ap]m|oclock)\b).*\b(?:add|price|sell|fee|sublet|rate|cost|labor)\b/;

export function shopNow({ now, timeZone }: Setting): DateTime {
  return DateTime.fromJSDate(now, { zone: timeZone });
}

function minutesOf(clock: string): number {
  if (clock === 'noon') return 12 * 60;
  const [, hours = '0', minutes = '0'] =
    /^(\d{1,2}?):?(\d\d)?(?!\d)/.exec(clock.replace(/^(\d\d)(?![\d:])/, '$1:')) ?? [];
  const hour = Number(hours);
  // Nobody books a bay for three in the night without saying so.
  const afterNoon = clock.endsWith('pm') || (!clock.endsWith('am') && hour < 7);
  return (afterNoon && hour < 12 ? hour + 12 : hour) * 60 + Number(minutes);
}

function withDigitOrdinals(phrase: string): string {
  const spoken = new RegExp(`(?:([23]0) )?\\b(${ORDINALS.join('|')})\\b`);
  return phrase
    .replace('thirtieth', '30th')
    .replace(
      spoken,
      (_, tens: string | undefined, word: string) =>
        `${Number(tens ?? 0) + ORDINALS.indexOf(word) + 1}th`,
    );
}

function dayOf(spoken: string, today: DateTime): DateTime | undefined {
  const phrase = withDigitOrdinals(spoken).replace(/(?<=day|tomorrow)s\b/, '');
  // The commonest days are counted here, since chrono takes most of a second over its first date.
  if (/^(?:today|tonight|this $|same day|right away|asap|end of (?:the )?day)/.test(phrase))
    return today;
  if (/^(?:tomorrow|next day|overnight)/.test(phrase)) return today.plus({ days: 1 });
  if (phrase === 'yesterday') return today.minus({ days: 1 });
  const weekday = WEEKDAYS.indexOf(phrase.replace(/^(?:this (?:coming )?|next )/, '')) + 1;
  if (weekday && phrase.startsWith('next'))
    return today.startOf('week').plus({ weeks: 1, days: weekday - 1 });
  if (weekday) return today.plus({ days: (weekday - today.weekday + 7) % 7 });

  const [, weeks, from] = /^(\w) weeks? from (.+)/.exec(phrase) ?? [];
  if (from) return dayOf(from, today)?.plus({ weeks: Number(weeks) || 1 });
  if (phrase.includes('day after')) return today.plus({ days: 2 });

  const dayOfMonth = Number(/^the (\d+)\w\w$/.exec(phrase)?.[1]);
  if (dayOfMonth) {
    const comingDays = Array.from({ length: 62 }, (_, days) => today.plus({ days }));
    return comingDays.find((day) => day.day === dayOfMonth);
  }
  const reference = { instant: today.toJSDate(), timezone: today.offset };
  const start = chrono.parse(phrase.replace(' the ', ' '), reference, { forwardDate: true })[0]
    ?.start;
  return (
    start &&
    today.set({
      year: start.get('year') ?? 0,
      month: start.get('month') ?? 0,
      day: start.get('day') ?? 0,
    })
  );
}

function datesOf(phrase: string, today: DateTime): When {
  const iso = (day?: DateTime): string | undefined => day?.toISODate() ?? undefined;
  if (!/^(?:this|next|the|end of(?: the)?) week/.test(phrase))
    return { date: iso(dayOf(phrase, today)) };
  const first = phrase.startsWith('next') ? today.plus({ weeks: 1 }).startOf('week') : today;
  return { date: iso(first), lastDate: iso(first.endOf('week')) };
}

export function whenIn(text: string, setting: Setting): { when: When; phrases: string[] } {
  const [day, part, span] = [DAY.exec(text), PART_OF_DAY.exec(text), SPAN.exec(text)];
  const isAPrice = !day && !part && SPEAKS_OF_PRICE.test(text);
  const moment = span || isAPrice ? null : MOMENT.exec(text);
  const from = span?.[1] ?? moment?.slice(1).find(Boolean);

  const when: When = day ? datesOf(day[0], shopNow(setting).set({ hour: 12 })) : {};
  if (part) when.partOfDay = part[1] ? 'morning' : 'afternoon';
  if (from) when.from = minutesOf(from);
  if (span?.[2]) when.until = minutesOf(span[2]);
  return { when, phrases: [span, moment, day, part].flatMap((found) => found?.[0].trim() ?? []) };
}

const PARTS_OF_DAY = { morning: [9, 12], afternoon: [13, 17], day: [9, 17] } as const;

/** The stretch of time meant. With `hours`, it lasts that long unless its end was given. */
export function windowOf(
  when: When,
  setting: Setting,
  hours?: number,
): { start: string; end: string } {
  const now = shopNow(setting);
  const day = when.date ? DateTime.fromISO(when.date, { zone: setting.timeZone }) : now;
  const at = (minutes: number): DateTime =>
    day.startOf('day').set({ hour: Math.floor(minutes / 60), minute: minutes % 60 });
  const [opens, closes] = PARTS_OF_DAY[when.partOfDay ?? 'day'];

  let start = at(when.from ?? opens * 60);
  let end = at(closes * 60);
  if (when.from === undefined && start < now && now < end) {
    start = now.startOf('hour').plus({ minutes: now.minute < 30 ? 30 : 60 });
  }
  if (hours ?? (when.from !== undefined || end <= start)) end = start.plus({ hours: hours ?? 1 });
  if (when.until !== undefined) end = at(when.until);

  const iso = (time: DateTime): string => time.toISO({ suppressMilliseconds: true }) ?? '';
  return { start: iso(start), end: iso(end) };
}
