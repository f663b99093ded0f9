import { phrases } from '../hearing/rewrite.js';
import type { ShopNames } from '../setting.js';
import { partsIn } from './parts.js';

export interface Reading {
  item: string;
  measurement?: string;
  unit?: string;
  rating?: string;
}

const RATINGS = new Map(
  Object.entries({
    good: 'good green fine ok okay pass passed passes',
    watch: 'watch eye yellow marginal monitor fair attention caution',
    urgent: 'urgent red fail failed bad',
  }).flatMap(([rating, words]) => words.split(' ').map((word): [string, string] => [word, rating])),
);
export const RATING = `(?:${[...RATINGS.keys()].join('|')})`;

const VALUE = new RegExp(
  `\\b(\\d+(?:\\.\\d+)?(?:/32)?|one)\\b(?: (mm|psi|volts|percent))?|\\b(${RATING})\\b`,
  'g',
);
const PLACES = phrases('left, right, drivers?, passengers?, fronts?, rears?, backs?, spare', 'g');
const PLACE_FOLLOWS =
  /^ (?:in|on|at|up) (?:the )?(?:left|right|drivers?|passengers?|front|rear|back)/;
const SAME_PLACE = new Map([['back', 'rear']]);

function placeIn(words: string): string[] {
  const places = (words.match(PLACES) ?? []).map((place) => place.replace(/s$/, ''));
  return places.map((place) => SAME_PLACE.get(place) ?? place);
}

/** Each item with its value. In "front pads 3 mm, rears at 7" the second takes the first's part and unit. */
export function readingsIn(text: string, names: ShopNames): Reading[] {
  const values = [...text.matchAll(VALUE)];
  const gaps = text.replace(VALUE, '\n').split('\n');
  const namesItem = (words = ''): boolean =>
    placeIn(words).length + partsIn(words, names).length > 0;
  // "3 mm on the front pads" puts each value ahead of its item.
  const subjects = namesItem(gaps[0]) ? gaps : gaps.slice(1);
  // "Pads 8 in front, 5 in the rear" names the part first, and each place after its value.
  if (subjects === gaps && placeIn(gaps[0] ?? '').length === 0 && PLACE_FOLLOWS.test(gaps[1] ?? ''))
    subjects.splice(0, 2, `${gaps[0]} ${gaps[1]}`);

  const readings: Reading[] = [];
  let part: string | undefined;
  let lastUnit: string | undefined;
  for (const [at, [, measurement, spokenUnit, word]] of values.entries()) {
    const subject = subjects[at] ?? '';
    const [rating, previous] = [RATINGS.get(word ?? ''), readings.at(-1)];
    if (!namesItem(subject)) {
      // A second value for one item leaves no way to tell which is meant.
      if (previous?.measurement && measurement) return [];
      if (previous && rating) previous.rating = rating;
      continue;
    }

    const named = partsIn(subject, names)[0]?.name.replace(/^brakes$/, 'brake pads');
    const isTread = measurement?.endsWith('/32');
    const inherited: string | undefined = named && named !== part ? undefined : lastUnit;
    part = named ?? (isTread ? 'tire' : (part ?? (spokenUnit === 'mm' ? 'brake pads' : 'tire')));
    lastUnit = isTread
      ? 'in'
      : (spokenUnit ?? inherited ?? (part === 'brake pads' ? 'mm' : undefined));

    const item = [...placeIn(subject), part, ...(lastUnit === 'psi' ? ['pressure'] : [])].join(' ');
    readings.push(measurement ? { item, ...measured(measurement, lastUnit) } : { item, rating });
  }
  return readings;
}

/** Tread is read in thirty-seconds of an inch, whether or not that is said again. */
function measured(spoken: string, unit?: string): Pick<Reading, 'measurement' | 'unit'> {
  const value = spoken === 'one' ? '1' : spoken;
  return { measurement: unit === 'in' && !value.includes('/') ? `${value}/32` : value, unit };
}
