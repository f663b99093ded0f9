import type { Guess, Outcome } from '../language/meanings.js';
import type { Finding, Hazard } from './hazards.js';
import { isOnlyAChoice, isOnlyDenial, sentencesIn, signInMessage } from './signs.js';

export type Classify = (lesson: 'hazards', text: string) => Promise<Outcome<Guess[]>>;

// Doubt is the log odds of a hazard, plus a weight for how much nearer its nearest example is than a harmless
// one, since either measure alone is fooled by a rare word. Chosen on the sets in test/phrases.
const BARS = {
  withEncoder: { weight: 10, doubt: -1.5 },
  byWords: { weight: 10, doubt: -1.2 },
};
// Words like no example at all, such as a phone number, raise no doubt.
const LEAST_NEARNESS = 0.1;
const SHORTEST_PASSAGE = 20;
const MOST_PASSAGES = 12;
const WORDS_IN_A_PASSAGE = 30;

/** Sentences, with the shortest joined and the longest cut, so that small talk hides nothing and the work is bounded. */
function passagesOf(text: string): string[] {
  const shortest = Math.max(SHORTEST_PASSAGE, text.length / MOST_PASSAGES);
  const passages: string[] = [];
  for (const sentence of sentencesIn(text.toLowerCase())) {
    const words = sentence.trim().split(/\s+/);
    for (let at = 0; at < words.length; at += WORDS_IN_A_PASSAGE) {
      const piece = words.slice(Math.max(0, at - 5), at + WORDS_IN_A_PASSAGE).join(' ');
      const isAdded = (passages.at(-1)?.length ?? Infinity) < shortest;
      passages.push(isAdded ? `${passages.pop()}. ${piece}` : piece);
    }
  }
  // Some dangers show only when two sentences are read together.
  return passages.length > 1 ? [...passages, text.toLowerCase()] : passages;
}

function doubtIn({ result, withEncoder }: Outcome<Guess[]>): Guess[] {
  const bar = BARS[withEncoder ? 'withEncoder' : 'byWords'];
  const { likelihood = 0, nearness = 0 } = result.find(({ label }) => label === 'harmless') ?? {};
  const hazard = result.find(({ label }) => label !== 'harmless');
  if (!hazard || hazard.nearness < LEAST_NEARNESS) return [];
  const logOdds = Math.log((1 - likelihood) / likelihood);
  return logOdds + bar.weight * (hazard.nearness - nearness) > bar.doubt ? [hazard] : [];
}

/** To an encoder, "no smell of gas, and…" sounds like gas. */
function afterAnyDenial(text: string): string {
  const comma = text.indexOf(',');
  return comma > 0 && isOnlyDenial(text.slice(0, comma)) ? text.slice(comma + 1) : text;
}

async function resemblanceOf(text: string, classify: Classify): Promise<Finding | undefined> {
  const guesses = await Promise.all(passagesOf(text).map((each) => classify('hazards', each)));
  const [likeliest] = guesses.flatMap(doubtIn).sort((a, b) => b.likelihood - a.likelihood);
  return likeliest && { outcome: 'ask', hazard: likeliest.label as Hazard };
}

/** Stop, ask or pass. A plain sign never waits for the classifier, and resemblance can only ask. */
export async function screen(text: string, classify: Classify): Promise<Finding | undefined> {
  const sign = await signInMessage(text);
  if (sign?.outcome === 'stop') return sign;
  if (isOnlyDenial(text) || isOnlyAChoice(text)) return undefined;
  // If the classifier's process has died, the signs must still be heard.
  return (await resemblanceOf(afterAnyDenial(text), classify).catch(() => undefined)) ?? sign;
}
