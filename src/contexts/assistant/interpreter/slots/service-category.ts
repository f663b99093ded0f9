import { phrases } from '../hearing/rewrite.js';
import type { Setting } from '../setting.js';

/** Words that point to a category, for a shop that has one of that name. Earlier rows go first. */
const SIGNS: [category: string, RegExp][] = [
  [
    'software',
    phrases(
      'app, firmware, update, bluetooth, navigation, reboot\\w*, (?:screen|display) (?:fr[eo]+z|crash)\\w+',
    ),
  ],
  ['battery', phrases('charg\\w+, range')],
  [
    'electrical',
    phrases(
      '\\w*lights?, \\w*lamps?, horn, indicators?, wiring, power (?:window|lock|seat)s?, radio, alternator, starter, fuses?, display, screen, switch',
    ),
  ],
  [
    'mechanical',
    phrases(
      'brakes?, chain, belt, t[iy]res?, wheels?, suspension, forks?, steering, bearings?, engine, motor, clutch',
    ),
  ],
  ['kitchen', phrases('dishwasher, oven, stove, fridge, refrigerator, freezer, microwave')],
  ['laundry', phrases('washer, washing machine, dryer')],
  ['plumbing', phrases('water heater, disposal, sink, tap, faucet, pipes?')],
];

/** One of the shop's own service categories, if the words name it or point to it. */
export function serviceCategoryIn(
  words: string,
  { serviceCategories = [] }: Setting,
): string | undefined {
  const text = words.toLowerCase();
  const pointedTo = SIGNS.filter(([, signs]) => signs.test(text)).map(([name]) =>
    serviceCategories.find((category) => category.toLowerCase() === name),
  );
  const named = serviceCategories.find(
    (category) => !/^other$/i.test(category) && text.includes(category.toLowerCase()),
  );
  return named ?? pointedTo.find(Boolean);
}
