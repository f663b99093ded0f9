export function any(...choices: string[]): string {
  return `(?:${choices.join('|')})`;
}

export function pattern(...choices: string[]): RegExp {
  return new RegExp(`\\b${any(...choices)}\\b`, 'g');
}

/** Both, in either order, with at most so many words between. */
export function near(one: string, other: string, words = 6): string {
  return any(`${one}(?: \\w+){0,${words}}? ${other}`, `${other}(?: \\w+){0,${words}}? ${one}`);
}
