const compiled = { anywhere: new Map<string, RegExp>(), at_start: new Map<string, RegExp>() };

type Where = keyof typeof compiled;

/** A cue is a pattern of whole words, in which ` * ` is any words or none. */
function patternOf(cue: string, where: Where): RegExp {
  let pattern = compiled[where].get(cue);
  if (!pattern) {
    const words = cue.replaceAll(' * ', ' (?:\\S+ ){0,10}?');
    pattern = new RegExp(`${where === 'at_start' ? '^' : '\\b'}(?:${words})(?:\\b|$)`);
    compiled[where].set(cue, pattern);
  }
  return pattern;
}

export function fits(cue: string, shape: string, where: Where = 'anywhere'): boolean {
  return patternOf(cue, where).test(shape);
}

export function matchOf(cue: string, shape: string, where: Where): RegExpExecArray | null {
  return patternOf(cue, where).exec(shape);
}

/** The shape, less each phrase that the cue fits. */
export function without(cue: string, shape: string): string {
  return shape.replace(new RegExp(patternOf(cue, 'anywhere'), 'g'), '');
}
