const compiled = { anywhere: new Map<string, RegExp>(), at_start: new Map<string, RegExp>() };

/** Whether a cue, a pattern of whole words in which ` * ` is any words or none, fits a shape. */
export function fits(
  cue: string,
  shape: string,
  where: keyof typeof compiled = 'anywhere',
): boolean {
  let pattern = compiled[where].get(cue);
  if (!pattern) {
    const words = cue.replaceAll(' * ', ' (?:\\S+ ){0,10}?');
    pattern = new RegExp(`${where === 'at_start' ? '^' : '\\b'}(?:${words})(?:\\b|$)`);
    compiled[where].set(cue, pattern);
  }
  return pattern.test(shape);
}
