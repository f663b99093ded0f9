import { phrases, rewrite, type Rewrite } from '../hearing/rewrite.js';
import type { KnownThing, ShopNames } from '../setting.js';
import { wordsOf } from './job.js';

const ALSO_CALLED: Rewrite[] = [
  [/\bdish washer\b/g, 'dishwasher'],
  [/\bwashing machine\b/g, 'washer'],
  [/\b(?:fridge|freezer)\b/g, 'refrigerator'],
  [/\b(?:stove|cooker)\b/g, 'oven'],
  [/\b(?:a\/?c|air ?con|air conditioning)\b/g, 'air conditioner'],
  [/\b(?:wi-?fi|internet)\b/g, 'router'],
  [/\b(?:motor)?bike\b/g, 'motorcycle'],
];
const KINDS =
  phrases(`dishwasher, washer, dryer, refrigerator, oven, microwave, toaster, disposal, water heater, furnace,
  air conditioner, router, television, motorcycle, scooter`);

function spelledOut(words: string): string {
  return rewrite(words.toLowerCase().replace(/'s\b/g, ''), ALSO_CALLED);
}

export function kindOfThingIn(words: string): string | undefined {
  return KINDS.exec(spelledOut(words))?.[0];
}

/** "Water" alone doesn't name a water heater, so a kind counts only when all of it is said. */
function thingsNamed(words: string, { things = [] }: ShopNames): KnownThing[] {
  const said = ` ${wordsOf(spelledOut(words)).join(' ')} `;
  const score = ({ type, make, model }: KnownThing): number =>
    [type, type, make, model].filter(
      (name) => name && said.includes(` ${wordsOf(name).join(' ')} `),
    ).length;
  const best = Math.max(1, ...things.map(score));
  return things.filter((thing) => score(thing) === best);
}

/** The `asset` argument. A kind that they don't own is passed on, so that it never means one that they do. */
export function thingIn(words: string, names: ShopNames): string | undefined {
  const [only, another] = thingsNamed(words, names);
  if (only) return another ? kindOfThingIn(words) : only.id;
  // A car has an air conditioner and a washer of its own.
  return names.things?.some(({ type }) => type === 'vehicle') ? undefined : kindOfThingIn(words);
}

export function namesAnotherThing(words: string, assetName: string, names: ShopNames): boolean {
  const subject = words.split(/\s+/).slice(0, 4).join(' ');
  const named = /^(?:my|our|now|also)\b/i.test(subject) ? thingsNamed(subject, names) : [];
  const current = thingsNamed(assetName, names);
  return named.length > 0 && !named.some((thing) => current.includes(thing));
}
