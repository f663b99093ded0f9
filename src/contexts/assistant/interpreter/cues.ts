const compiled = new Map<string, RegExp>();

/** Whether a cue, a pattern of whole words in which ` * ` is any words or none, fits a shape. */
export function fits(
  cue: string,
  shape: string,
  where: 'anywhere' | 'at_start' = 'anywhere',
): boolean {
  const source = `${where === 'at_start' ? '^' : '\\b'}(?:${cue.replaceAll(' * ', ' (?:\\S+ ){0,10}?')})(?:\\b|$)`;
  const pattern = compiled.get(source) ?? new RegExp(source);
  compiled.set(source, pattern);
  return pattern.test(shape);
}
