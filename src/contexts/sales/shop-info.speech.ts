import { DateTime, Info } from 'luxon';
import type { z } from 'zod';
import { sayList, saySpan, type Voice } from '../../platform/speech/phrases.js';
import type { OpenDay } from '../shops/index.js';
import type { ShopInfo } from './sales.schemas.js';

const WEEKDAYS = Info.weekdays('long', { locale: 'en-US' });

function sayClock(time: string): string {
  return DateTime.fromISO(time, { zone: 'utc', locale: 'en-US' }).toFormat('h:mm a');
}

/** Days in a row with the same hours are said together. */
function sayWeek(days: OpenDay[]): string {
  const runs: (OpenDay & { until: number })[] = [];
  for (const day of days.toSorted((a, b) => a.weekday - b.weekday)) {
    const run = runs.at(-1);
    if (run?.until === day.weekday - 1 && run.opens === day.opens && run.closes === day.closes)
      run.until = day.weekday;
    else runs.push({ ...day, until: day.weekday });
  }
  const spoken = runs.map(({ weekday, until, opens, closes }) => {
    const names = [...new Set([weekday, until])].map((day) => WEEKDAYS[day - 1]).join(' to ');
    const when = until - weekday === 6 ? 'every day' : names;
    return `${when} from ${sayClock(opens)} to ${sayClock(closes)}`;
  });
  return new Intl.ListFormat('en').format(spoken);
}

/** The tool can't tell which fact was wanted, so one sentence has all three. */
export function speakShopInfo(info: z.output<typeof ShopInfo>, voice: Voice): string {
  const { name, address, phone, nextOpen, openingHours, answer, safety } = info;
  if (safety) return safety.instruction;
  if (answer) return answer;

  const facts = [
    address && `is at ${address}`,
    phone && `can be reached on ${phone}`,
    nextOpen && `is open ${saySpan(nextOpen, voice)}`,
  ].flatMap((fact) => fact || []);
  const summary = facts.length > 0 ? `${name} ${sayList(facts)}.` : `This is ${name}.`;
  if (answer === null) return `I don't have the shop's answer to that. ${summary}`;
  return openingHours.length > 0
    ? `${summary} Its usual hours are ${sayWeek(openingHours)}.`
    : summary;
}
