export interface TextFilter {
  contains: string;
  mode: 'insensitive';
}

const MOST_WORDS = 12;

/** Prisma passes `%` and `_` through to LIKE, where a person's text would become a pattern. */
function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

export function containing(text: string): TextFilter {
  return { contains: escapeLike(text), mode: 'insensitive' };
}

export function sameText(text: string): { equals: string; mode: 'insensitive' } {
  return { equals: escapeLike(text), mode: 'insensitive' };
}

/** One filter for each word of a search, all of which a row must pass. */
export function everyWord<Where>(
  query: string | null | undefined,
  where: (word: string) => Where,
): Where[] {
  return (query?.match(/\S+/g) ?? []).slice(0, MOST_WORDS).map(where);
}
