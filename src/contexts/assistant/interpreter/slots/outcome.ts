import { normalise } from '../hearing/normalise.js';
import { phrases } from '../hearing/rewrite.js';

export type Outcome = 'fixed' | 'not_fixed' | 'found_issue' | 'skipped';

const SKIPPED =
  phrases(`skip\\w*, (?:can|could) not (?:do|reach|get to|get at|check|open|tell|find (?:it|the)), rather not,
  not comfortable, do not (?:know|have (?:one|an?)), next (?:step|check|one)`);
const REMAINS =
  phrases(`still, same, no (?:change|difference|luck|better), (?:not|never) (?:\\w+ )?(?:fix|help|work|solv)\\w*,
  nothing (?:changed|happen\\w+)`);
const CURED =
  phrases(`fixed, solved, sorted, (?:that|it) (?:worked|works|did it|did the trick|is working), back to normal, problem is gone,
  (?:work|drain|run|start|heat|cool|spin|charg|dr[yi])\\w* (?:\\w+ )?(?:now|again), now it (?!is|has|makes|leaks)\\w+s`);
const DAMAGE =
  phrases(`found (?:it|the|an?|some\\w*), crack\\w*, split, torn, tear, broken?, damaged, worn, frayed, crushed, kink\\w*, bent, holes?,
  clog\\w*, block\\w*, jammed, stuck, packed, full of, dirty, filthy, corro\\w+, rust\\w*, loose, leak\\w*, tripped, blown, flat, nail, screw,
  backs up, backing up, slowly, grind\\w*, hum(?:s|ming)?, click\\w*, frost\\w*, iced`);
const NOT_IN_ORDER =
  /\b(?:is|are|was|does) not (?:look )?(?:clean|clear|fine|good|right|ok|okay)\b/;
const IN_ORDER = phrases(
  `clean, clear, fine, normal(?:ly)?, intact, nothing, (?:is|are|looks?|seems?) (?:all )?(?:ok|okay|good|right)`,
);
const DENIED = /\b(?:no|not|nothing|without|never)\b(?: (?!but\b|and\b)\w+){1,5}/g;

/** How a check went. Undefined when the words leave it open, as a bare "yes" or "done" does. */
export function outcomeIn(words: string): Outcome | undefined {
  const text = normalise(words);
  const affirmed = text.replace(DENIED, ',');
  if (SKIPPED.test(text)) return 'skipped';
  if (CURED.test(affirmed) && !REMAINS.test(text) && !/\bbut\b/.test(text)) return 'fixed';
  if (DAMAGE.test(affirmed) || NOT_IN_ORDER.test(text)) return 'found_issue';
  return REMAINS.test(text) || IN_ORDER.test(text) || DAMAGE.test(text) ? 'not_fixed' : undefined;
}
