import { termsIn } from '../../platform/speech/terms.js';
import { type Procedure } from './procedure.js';

const DENIALS =
  /\b(?:cannot|no longer|no|never|stopped|refuses to|(?:ca|wo|do|does|did|is|are|was|has|have|ai)n['’]?t)\b/gi;

function symptomTerms(words: string): string[] {
  return termsIn(words.replace(DENIALS, 'not'));
}

/** The procedures that fit the words best. A phrase counts only when all its terms were said. */
export function proceduresFor(symptom: string, procedures: Procedure[]): Procedure[] {
  const said = new Set(symptomTerms(symptom));
  const scores = procedures.map(({ title, symptoms }) => {
    const heard = [title, ...symptoms]
      .map(symptomTerms)
      .filter((terms) => terms.every((term) => said.has(term)));
    return new Set(heard.flat()).size;
  });
  const best = Math.max(1, ...scores);
  return procedures.filter((_, at) => scores[at] === best);
}
