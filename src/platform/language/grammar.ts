import { stemmer } from 'stemmer';
import { parseTemplate, type Pattern } from './template-syntax.js';

/** A rule is a template, or a list of templates of which any may match. */
export type Rules = Record<string, string | string[]>;

/** How a pattern can begin, so that most are passed over without being tried. */
export interface Opening {
  /** Stems, and the names of slots in braces. None means that anything may come first. */
  keys?: Set<string>;
  mayBeEmpty: boolean;
}

const ANYTHING: Opening = { mayBeEmpty: true };

function joined(openings: Opening[], mayBeEmpty: boolean): Opening {
  if (openings.some(({ keys }) => !keys)) return { mayBeEmpty };
  return { keys: new Set(openings.flatMap(({ keys = [] }) => [...keys])), mayBeEmpty };
}

/** Named rules, and the templates that use them. It knows no language and no trade. */
export class Grammar {
  private readonly parsed = new Map<string, Pattern>();
  private readonly openings = new Map<Pattern, Opening>();
  private readonly rules: Map<string, string>;

  constructor(rules: Rules) {
    this.rules = new Map(
      Object.entries(rules).map(([name, templates]) => [name, [templates].flat().join(' | ')]),
    );
  }

  hasRule(name: string): boolean {
    return this.rules.has(name);
  }

  rule(name: string): Pattern {
    const template = this.rules.get(name);
    if (template === undefined) throw new Error(`No rule is called <${name}>`);
    return this.pattern(template);
  }

  /** Templates are kept once parsed, so never build one from what somebody said. */
  pattern(template: string): Pattern {
    let pattern = this.parsed.get(template);
    if (!pattern) this.parsed.set(template, (pattern = parseTemplate(template)));
    return pattern;
  }

  opening(pattern: Pattern): Opening {
    let opening = this.openings.get(pattern);
    if (!opening) this.openings.set(pattern, (opening = this.workOutOpening(pattern)));
    return opening;
  }

  /** Every word that the template spells out, and its slots in braces. It throws if it uses a rule that is missing. */
  wordsOf(template: string): Set<string> {
    const words = new Set<string>();
    const seen = new Set<Pattern>();
    const visit = (pattern: Pattern): void => {
      if (seen.has(pattern)) return;
      seen.add(pattern);
      if (pattern.kind === 'word') words.add(pattern.word);
      if (pattern.kind === 'slot') words.add(`{${pattern.name}}`);
      if (pattern.kind === 'rule') visit(this.rule(pattern.name));
      if ('parts' in pattern) pattern.parts.forEach(visit);
      if ('part' in pattern) visit(pattern.part);
    };
    visit(this.pattern(template));
    return words;
  }

  private workOutOpening(pattern: Pattern): Opening {
    switch (pattern.kind) {
      case 'word':
        return { keys: new Set([stemmer(pattern.word)]), mayBeEmpty: false };
      case 'slot':
        return { keys: new Set([`{${pattern.name}}`]), mayBeEmpty: false };
      case 'rule':
        return this.opening(this.rule(pattern.name));
      case 'named':
        return this.opening(pattern.part);
      case 'repeat':
        return { ...this.opening(pattern.part), mayBeEmpty: true };
      case 'choice': {
        const all = pattern.parts.map((part) => this.opening(part));
        return joined(
          all,
          all.some(({ mayBeEmpty }) => mayBeEmpty),
        );
      }
      case 'sequence': {
        const all = pattern.parts.map((part) => this.opening(part));
        const needed = all.findIndex(({ mayBeEmpty }) => !mayBeEmpty);
        return needed < 0 ? joined(all, true) : joined(all.slice(0, needed + 1), false);
      }
      case 'not':
      case 'start':
      case 'end':
        return { keys: new Set(), mayBeEmpty: true };
      case 'text':
      case 'gap':
        return ANYTHING;
    }
  }
}
