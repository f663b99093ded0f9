export type Rewrite = [pattern: RegExp, replacement: string];

export function rewrite(text: string, rules: Rewrite[]): string {
  const rewritten = rules.reduce((so, [pattern, to]) => so.replace(pattern, to), text);
  return squeeze(rewritten);
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Turns a comma-separated list, which may span lines, into a regular expression's group. */
export function anyOf(list: string): string {
  const choices = list.split(',').map(squeeze).filter(Boolean);
  return `(?:${choices.join('|')})`;
}

/** Matches any phrase of a comma-separated list, as whole words. */
export function phrases(list: string, flags = ''): RegExp {
  return new RegExp(`\\b${anyOf(list)}\\b`, flags);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function titled(text: string): string {
  return text.split(' ').map(capitalised).join(' ');
}
