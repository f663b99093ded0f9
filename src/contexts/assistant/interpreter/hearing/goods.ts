import { stemmer } from 'stemmer';
import { Sentence } from '../../../../platform/language/sentence.js';
import { wordsIn } from '../../../../platform/language/words.js';
import { EXACT_GRAMMAR, TRADE } from '../language.js';
import { type Finder, finder, type Found, type SlotValues } from './slot-types.js';

const UP_TO_FOUR_WORDS = '{word} [{word} [{word} [{word}]]]';
const indexes = new WeakMap<string[], Map<string, string>>();

export function stemsOf(name: string): string[] {
  return wordsIn(name.replaceAll('_', ' ')).map(({ text }) => stemmer(text));
}

/** Names by their stems, so that "brake pads" finds "Brake pad". */
function indexOf(names: string[]): Map<string, string> {
  const index = indexes.get(names) ?? new Map(names.map((name) => [stemsOf(name).join(' '), name]));
  indexes.set(names, index);
  return index;
}

function stemsIn({ sentence, from, to }: Found): string {
  const words = sentence.words.slice(from, to);
  return words.map(({ stem }) => stem).join(' ');
}

function among(names: string[], found: Found): string | undefined {
  return indexOf(names).get(stemsIn(found));
}

function part(found: Found): SlotValues['part'] | undefined {
  const { categories } = found.setting.names;
  const own = among(categories, found);
  if (own) return { name: found.text, category: own };
  if (!found.part('trade')) return undefined;

  const said = new Sentence(EXACT_GRAMMAR, found.sentence.words.slice(found.from, found.to));
  const [name = found.text] =
    Object.entries(TRADE.partNames).find(([, words]) => said.whole(words)) ?? [];
  const stems = stemsOf(name);
  const index = indexOf(categories);
  const narrower = [...index.keys()].find((key) =>
    stems.every((stem) => key.split(' ').includes(stem)),
  );
  return { name, category: index.get(stems.join(' ')) ?? index.get(narrower ?? '') ?? name };
}

/** The variant whose own word this is: "Pro", of the Kestrel Pro. */
function variant(found: Found): string | undefined {
  const ending = ` ${stemsIn(found)}`;
  const variants = [...indexOf(found.setting.names.variants)];
  const [only, another] = variants.filter(([stems]) => ` ${stems}`.endsWith(ending));
  return another ? undefined : only?.[1];
}

export const OWNED_AND_SOLD: Finder[] = [
  ...Object.entries(TRADE.things).map(([thing, words]) =>
    finder('thing', words, ({ setting }) => (setting.isCustomer ? thing : undefined)),
  ),
  finder('variant', '{word} [{word}]', variant),
];

export const PARTS_AND_WORK: Finder[] = [
  finder('part', '{n} w {digits} [oil]', ({ figures: [winter, summer] }) => ({
    name: 'oil',
    category: `${winter}W-${summer}`,
  })),
  finder('service', '<service_name>', ({ text }) => text),
  finder('part', `<part_name>:trade | ${UP_TO_FOUR_WORDS}`, part),
  // A saved job called "Diagnosis" must not take that word from every other sentence.
  finder('service', `<add> [on] [a|an|the|our] (${UP_TO_FOUR_WORDS}):it`, (found) =>
    among(found.setting.names.savedJobs, found),
  ),
  finder('offer', '<grade>:grade | {word}', ({ text, setting, part }) =>
    part('grade') !== undefined || setting.offerWords.includes(text) ? text : undefined,
  ),
];
