import { sum } from '../../../platform/money/cents.js';
import { termsIn } from '../../../platform/language/terms.js';

export interface Point {
  text: string;
  source: string;
  url: string | null;
}

export interface RankedSentence {
  text: string;
  terms: string[];
}

export interface Analysis {
  source: string;
  url: string | null;
  titleTerms: string[];
  sentences: RankedSentence[];
}

// These say what to do, not what it is about.
const ASKING = new Set(
  termsIn(
    'brief briefing summarize summarise summary report research read find look know say learn explain please latest new anything everything bulletin document library source page article service issue problem failure',
  ),
);

const SENTENCE = { shortest: 25, longest: 500 };
const KEPT_A_SOURCE = 30;
const MOST_POINTS = 8;
const MOST_POINTS_A_SOURCE = 3;

export function subjectOf(goal: string): string[] {
  return [...new Set(termsIn(goal))].filter((term) => !ASKING.has(term));
}

export function termsShared(subject: string[], text: string): string[] {
  const terms = new Set(termsIn(text));
  return subject.filter((term) => terms.has(term));
}

/** Each is word for word what the text says. With no subject, its opening ones. */
export function rankSentences(text: string, subject: string[]): RankedSentence[] {
  const sentences = text
    .split(/\n+|(?<=[.!?]) +(?=[\p{Lu}"“])/u)
    .map((sentence) => sentence.trim())
    .filter(({ length }) => length >= SENTENCE.shortest && length <= SENTENCE.longest);
  return [...new Set(sentences)]
    .map((sentence) => ({ text: sentence, terms: termsShared(subject, sentence) }))
    .filter(({ terms }) => subject.length === 0 || terms.length > 0)
    .toSorted((a, b) => b.terms.length - a.terms.length)
    .slice(0, KEPT_A_SOURCE);
}

/** A term that few sources use counts for more, and so does a source whose title is on the subject. */
export function choosePoints(analyses: Analysis[]): Point[] {
  const weightOf = (term: string): number =>
    Math.log(
      1 +
        analyses.length /
          Math.max(
            1,
            analyses.filter(({ sentences }) => sentences.some(({ terms }) => terms.includes(term)))
              .length,
          ),
    );
  const worth = (terms: string[]): number => sum(terms.map(weightOf));
  const byScore = <Scored extends { score: number }>(items: Scored[]): Scored[] =>
    items.toSorted((a, b) => b.score - a.score);
  const candidates = byScore(
    analyses.flatMap(({ source, url, titleTerms, sentences }) =>
      byScore(
        sentences.map(({ text, terms }) => ({
          text,
          source,
          url,
          score: worth(terms) + worth(titleTerms),
        })),
      ).slice(0, MOST_POINTS_A_SOURCE),
    ),
  );
  const floor = (candidates[0]?.score ?? 0) / 3;
  return candidates
    .filter(
      ({ text, score }, at) =>
        score >= floor && candidates.findIndex((other) => other.text === text) === at,
    )
    .slice(0, MOST_POINTS)
    .map(({ text, source, url }) => ({ text, source, url }));
}
