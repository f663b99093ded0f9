import { stemmer } from 'stemmer';
import type { Grammar } from './grammar.js';
import type { Pattern } from './template-syntax.js';
import type { Word } from './words.js';

/** Words from `from` up to, and not including, `to`. */
export interface Stretch {
  from: number;
  to: number;
}

/** A stretch with a name: a slot that was found in the words, or a part of a match. */
export interface Span extends Stretch {
  name: string;
  /** True for free text, which the template took without understanding it. */
  isText?: boolean;
}

export interface Match extends Stretch {
  captures: Span[];
  /** How many words were taken as free text or a gap. Of two matches, the one with fewer is kept. */
  loose: number;
}

const LONGEST_GAP = 8;
const NONE: Match[] = [];
const stems = new WeakMap<Pattern, string>();

function span(from: number, to: number, captures: Span[] = [], loose = 0): Match {
  return { from, to, captures, loose };
}

function bestByEnd(matches: Match[]): Match[] {
  if (matches.length < 2) return matches;
  const best = new Map<number, Match>();
  for (const match of matches)
    if (match.loose < (best.get(match.to)?.loose ?? Infinity)) best.set(match.to, match);
  return [...best.values()];
}

function longestFirst(matches: Match[]): Match[] {
  return matches.length < 2 ? matches : matches.toSorted((one, other) => other.to - one.to);
}

/** Words and their slots, matched against a grammar. Words that its `skip` rule covers may be passed over. */
export class Sentence {
  private readonly skippable: boolean[] = [];
  private readonly slotsAt: Span[][] = [];
  private keys: string[][] = [];
  private readonly known = new Map<Pattern, Match[][]>();

  constructor(
    private readonly grammar: Grammar,
    readonly words: Word[],
    slots: Span[] = [],
  ) {
    for (const slot of slots) (this.slotsAt[slot.from] ??= []).push(slot);
    this.indexKeys();
    if (!grammar.hasRule('skip')) return;
    for (const { from, to } of this.findAll('<skip>'))
      for (let at = from; at < to; at++) this.skippable[at] = true;
    this.known.clear();
    this.indexKeys();
  }

  /** Every way that the template matches from one word on. */
  startingAt(template: string, at: number): Match[] {
    return this.match(this.grammar.pattern(template), at);
  }

  /** A match that accounts for every word. */
  whole(template: string): Match | undefined {
    return this.startingAt(template, 0).find(({ to }) => this.isEmptyFrom(to));
  }

  /** The first match, and of those that begin there the longest. */
  find(template: string, from = 0): Match | undefined {
    const pattern = this.grammar.pattern(template);
    for (let at = from; at < this.words.length; at++) {
      const [longest] = longestFirst(this.match(pattern, at));
      if (longest && longest.to > at) return longest;
    }
    return undefined;
  }

  /** Matches that may overlap, from left to right and the longest first. */
  everyMatch(template: string): Match[] {
    const pattern = this.grammar.pattern(template);
    const all: Match[] = [];
    for (const at of this.words.keys()) all.push(...longestFirst(this.match(pattern, at)));
    return all;
  }

  findAll(template: string): Match[] {
    const matches: Match[] = [];
    for (let next = this.find(template); next; next = this.find(template, next.to))
      matches.push(next);
    return matches;
  }

  has(template: string): boolean {
    return this.find(template) !== undefined;
  }

  isSkippable(at: number): boolean {
    return this.skippable[at] === true;
  }

  isEmptyFrom(at: number): boolean {
    return at >= this.words.length || (this.isSkippable(at) && this.isEmptyFrom(at + 1));
  }

  textOf({ from, to }: Stretch): string {
    return this.words
      .slice(from, to)
      .map(({ text }) => text)
      .join(' ');
  }

  private indexKeys(): void {
    this.keys = this.words.map(({ stem }, at) => [
      stem,
      ...new Set(this.slotsAt[at]?.map(({ name }) => `{${name}}`)),
    ]);
    for (let at = this.words.length - 2; at >= 0; at--)
      if (this.isSkippable(at))
        this.keys[at] = [...new Set([...(this.keys[at] ?? []), ...(this.keys[at + 1] ?? [])])];
  }

  /** This word, and those that skipping could reach. */
  private reach(at: number): number[] {
    const places = [at];
    for (let next = at; this.isSkippable(next); next++) places.push(next + 1);
    return places;
  }

  private match(pattern: Pattern, at: number): Match[] {
    const { keys, mayBeEmpty } = this.grammar.opening(pattern);
    if (keys && !mayBeEmpty && !this.beginsWithAny(keys, at)) return NONE;

    switch (pattern.kind) {
      case 'word':
        return this.reach(at)
          .filter((place) => this.isWord(pattern, this.words[place]))
          .map((place) => span(at, place + 1));
      case 'slot':
        return this.reach(at)
          .flatMap((place) => this.slotsAt[place] ?? [])
          .filter(({ name }) => name === pattern.name)
          .map((slot) => span(at, slot.to, [slot]));
      case 'rule':
        return this.remembered(this.grammar.rule(pattern.name), at);
      case 'choice':
        return this.anyOf(pattern.parts, at);
      case 'sequence':
        return this.inOrder(pattern.parts, at);
      case 'repeat':
        return this.repeat(pattern.part, at);
      case 'named':
        return this.match(pattern.part, at).map((match) => ({
          ...match,
          captures: [{ name: pattern.name, from: at, to: match.to }, ...match.captures],
        }));
      case 'not':
        return this.match(pattern.part, at).length > 0 ? [] : [span(at, at)];
      case 'start':
        return this.reach(0).includes(at) ? [span(at, at)] : [];
      case 'end':
        return this.isEmptyFrom(at) ? [span(at, at)] : [];
      case 'gap':
        return this.ends(at, at + LONGEST_GAP).map((to) => span(at, to, [], to - at));
      case 'text':
        return this.ends((this.reach(at).at(-1) ?? at) + 1, Infinity).map((to) =>
          span(at, to, [{ name: pattern.name, from: at, to, isText: true }], to - at),
        );
    }
  }

  // These three and `extend` do most of a turn's work, so they allocate as little as they can.
  private beginsWithAny(keys: Set<string>, at: number): boolean {
    for (const key of this.keys[at] ?? []) if (keys.has(key)) return true;
    return false;
  }

  private anyOf(parts: Pattern[], at: number): Match[] {
    let all = NONE;
    for (const part of parts) {
      const matches = this.match(part, at);
      if (matches.length > 0) all = all.length > 0 ? all.concat(matches) : matches;
    }
    return bestByEnd(all);
  }

  private inOrder(parts: Pattern[], at: number): Match[] {
    let sofar: Match[] | undefined;
    for (const part of parts) {
      sofar = sofar ? this.extend(sofar, part) : this.match(part, at);
      if (sofar.length === 0) break;
    }
    return sofar ?? [span(at, at)];
  }

  private isWord(pattern: Extract<Pattern, { kind: 'word' }>, word?: Word): boolean {
    if (!pattern.inAnyForm) return word?.text === pattern.word;
    if (!stems.has(pattern)) stems.set(pattern, stemmer(pattern.word));
    return word?.stem === stems.get(pattern);
  }

  private ends(first: number, last: number): number[] {
    const length = Math.min(last, this.words.length) - first + 1;
    return Array.from({ length: Math.max(0, length) }, (_, step) => first + step);
  }

  private remembered(pattern: Pattern, at: number): Match[] {
    const byPlace = this.known.get(pattern) ?? [];
    this.known.set(pattern, byPlace);
    return (byPlace[at] ??= this.match(pattern, at));
  }

  private extend(sofar: Match[], part: Pattern): Match[] {
    const longer: Match[] = [];
    for (const { from, to, captures, loose } of sofar) {
      for (const next of this.match(part, to)) {
        const both = next.captures.length > 0 ? captures.concat(next.captures) : captures;
        longer.push(span(from, next.to, both, loose + next.loose));
      }
    }
    return bestByEnd(longer);
  }

  private repeat(part: Pattern, at: number): Match[] {
    const all = new Map([[at, span(at, at)]]);
    for (let latest = [...all.values()]; latest.length > 0;) {
      latest = this.extend(latest, part).filter(({ to }) => !all.has(to));
      for (const match of latest) all.set(match.to, match);
    }
    return [...all.values()];
  }
}
