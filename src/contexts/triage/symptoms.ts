import { readShipped } from '../../platform/config/shipped.js';
import { clearWinner } from '../../platform/language/clear-winner.js';
import { Grammar, type Rules } from '../../platform/language/grammar.js';
import { Sentence } from '../../platform/language/sentence.js';
import { termsIn } from '../../platform/language/terms.js';
import { wordsIn } from '../../platform/language/words.js';
import { type Procedure } from './procedure.js';

/** How like the customer's words each phrase is, by the encoder. */
export type Likeness = Map<string, number>;

const { sameAs, rules } = readShipped('matching/symptoms.yaml') as {
  sameAs: Record<string, string>;
  rules: Rules;
};
const GRAMMAR = new Grammar(rules);
const ALIKE = { least: 0.6, lead: 0.08 };

function termsSaid(symptom: string): Set<string> {
  const words = wordsIn(symptom);
  const anyWord = words.map((_, at) => ({ name: 'word', from: at, to: at + 1 }));
  const inOrder = new Sentence(GRAMMAR, words, anyWord).findAll('<in_order>');
  const faulty = words.filter((_, at) => !inOrder.some(({ from, to }) => from <= at && at < to));
  const sentence = new Sentence(GRAMMAR, faulty);
  const implied = Object.entries(sameAs).filter(([, template]) => sentence.has(template));
  return new Set([...faulty.map(({ stem }) => stem), ...implied.flatMap(([key]) => termsIn(key))]);
}

/** The procedures that fit best: by a phrase whose every term was said, or else by a clear likeness. */
export function proceduresFor(
  symptom: string,
  procedures: Procedure[],
  likeness?: Likeness,
): Procedure[] {
  const said = termsSaid(symptom);
  const scores = procedures.map((procedure) => {
    const heard = [procedure.title, ...procedure.symptoms]
      .map((phrase) => termsIn(phrase).map((term) => (term === 'no' ? 'not' : term)))
      .filter((terms) => terms.every((term) => said.has(term)));
    return new Set(heard.flat()).size;
  });
  const best = Math.max(1, ...scores);
  const fitting = procedures.filter((_, at) => scores[at] === best);
  if (fitting.length > 0 || !likeness) return fitting;

  const nearest = (procedure: Procedure): number =>
    Math.max(...procedure.symptoms.map((phrase) => likeness.get(phrase) ?? 0));
  const alike = clearWinner(procedures, nearest, ALIKE);
  return alike ? [alike] : [];
}
