import { currencyDigits } from './format.js';

/** What was typed into a form, by each field's name. An empty box is null. */
export class FormValues {
  constructor(
    private readonly data: FormData,
    private readonly prefix = '',
  ) {}

  /** The rows of a `RowsField`, in order. */
  rows(name: string): FormValues[] {
    return this.all(name).map((key) => new FormValues(this.data, `${name}.${key}.`));
  }

  text<Value extends string = string>(name: string): Value {
    const value = this.data.get(this.prefix + name);
    return (typeof value === 'string' ? value.trim() : '') as Value;
  }

  optional<Value extends string = string>(name: string): Value | null {
    return this.text<Value>(name) || null;
  }

  all<Value extends string = string>(name: string): Value[] {
    return this.data.getAll(this.prefix + name) as Value[];
  }

  checked(name: string): boolean {
    return this.data.has(this.prefix + name);
  }

  number(name: string): number | null {
    return this.text(name) ? Number(this.text(name)) : null;
  }

  /** Moves the decimal point in the text, so that no binary fraction touches an amount. */
  cents(name: string): number | null {
    const typed = this.text(name);
    if (!typed) return null;
    const digits = currencyDigits();
    const [, whole, fraction = ''] = /^(\d{0,9})(?:[.,](\d*))?$/.exec(typed) ?? [];
    if (whole === undefined || !(whole || fraction) || fraction.length > digits) {
      throw new Error(`"${typed}" is not an amount. Type it like ${(1250).toFixed(digits)}.`);
    }
    return Number(whole + fraction.padEnd(digits, '0'));
  }
}
