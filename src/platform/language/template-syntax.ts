/** A parsed template. `docs/language.md` gives the syntax. */
export type Pattern =
  | { kind: 'word'; word: string; inAnyForm: boolean }
  | { kind: 'slot' | 'text' | 'rule'; name: string }
  | { kind: 'sequence' | 'choice'; parts: Pattern[] }
  | { kind: 'repeat' | 'not'; part: Pattern }
  | { kind: 'named'; name: string; part: Pattern }
  | { kind: 'gap' | 'start' | 'end' };

const SYMBOL = /\.\.\.|\{\*?\w+\}|<\w+>|:\w+|[()[\]|*!^$]|[^\s()[\]|*!^$<>{}:]+/g;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']' };
const MARKS: Record<string, Pattern> = {
  '...': { kind: 'gap' },
  '^': { kind: 'start' },
  $: { kind: 'end' },
};
const NOTHING: Pattern = { kind: 'sequence', parts: [] };

class Parser {
  private readonly symbols: string[];

  constructor(private readonly template: string) {
    this.symbols = template.match(SYMBOL) ?? [];
  }

  /** Reads alternatives up to a closing bracket, or to the end. */
  choice(closer?: string): Pattern {
    const parts = [this.sequence()];
    while (this.take('|')) parts.push(this.sequence());
    if (this.symbols.shift() !== closer)
      throw new Error(`The brackets of this template don't pair up: ${this.template}`);
    return parts.length === 1 ? (parts[0] ?? NOTHING) : { kind: 'choice', parts };
  }

  private sequence(): Pattern {
    const parts: Pattern[] = [];
    while (!['|', ')', ']', undefined].includes(this.symbols[0])) parts.push(this.marked());
    return parts.length === 1 ? (parts[0] ?? NOTHING) : { kind: 'sequence', parts };
  }

  private marked(): Pattern {
    if (this.take('!')) return { kind: 'not', part: this.single() };
    const single = this.single();
    const part: Pattern = this.take('*') ? { kind: 'repeat', part: single } : single;
    const name = this.symbols[0]?.startsWith(':') && this.symbols.shift()?.slice(1);
    return name ? { kind: 'named', name, part } : part;
  }

  private single(): Pattern {
    const symbol = this.symbols.shift() ?? '';
    if (symbol === '(') return this.choice(CLOSERS[symbol]);
    if (symbol === '[') return { kind: 'choice', parts: [this.choice(CLOSERS[symbol]), NOTHING] };
    if (symbol.startsWith('<')) return { kind: 'rule', name: symbol.slice(1, -1) };
    if (symbol.startsWith('{*')) return { kind: 'text', name: symbol.slice(2, -1) };
    if (symbol.startsWith('{')) return { kind: 'slot', name: symbol.slice(1, -1) };
    const inAnyForm = symbol.endsWith('+');
    return (
      MARKS[symbol] ?? { kind: 'word', word: inAnyForm ? symbol.slice(0, -1) : symbol, inAnyForm }
    );
  }

  private take(symbol: string): boolean {
    const isNext = this.symbols[0] === symbol;
    if (isNext) this.symbols.shift();
    return isNext;
  }
}

export function parseTemplate(template: string): Pattern {
  return new Parser(template).choice();
}
