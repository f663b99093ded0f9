import pluralize from 'pluralize';

/** One spelling for each category: "Brake_Pads" is "brake pad". */
export function normaliseCategory(typed: string): string {
  return pluralize.singular(
    typed
      .toLowerCase()
      .replace(/[\s_]+/g, ' ')
      .trim(),
  );
}
