// Each decorator declares a GraphQL input field and its class-validator rules together.
import { applyDecorators, type PipeTransform, type Type } from '@nestjs/common';
import {
  Args,
  Field,
  Float,
  GraphQLISODateTime,
  ID,
  Int,
  type ReturnTypeFunc,
} from '@nestjs/graphql';
import { Transform, Type as TransformTo } from 'class-transformer';
import {
  ArrayMaxSize,
  IsDefined,
  IsOptional,
  IsUUID,
  Matches,
  Max,
  MaxDate,
  MaxLength,
  Min,
  MinDate,
  MinLength,
  ValidateBy,
  ValidateNested,
} from 'class-validator';
import { LIMITS } from '../config/limits.js';
import { found } from '../errors/domain-error.js';
import { isId } from '../speech/references.js';
import { calendarDate, hasAtMostDecimals, STORABLE_TEXT } from '../validation/fields.js';

export interface FieldOptions {
  /** May be left out, or null. */
  nullable?: boolean;
  /** A list of at most one page of such values. */
  list?: boolean;
  description?: string;
}

interface RangeOptions extends FieldOptions {
  min?: number;
  max?: number;
}

const PAST_STATED_LIMIT = { pastStatedLimit: true };

/** Any field that GraphQL's own type check is enough for: a boolean or an enumeration. */
export function InputField(
  type: ReturnTypeFunc,
  options: FieldOptions = {},
  ...rules: PropertyDecorator[]
): PropertyDecorator {
  const { nullable, list, description } = options;
  const listLimit = ArrayMaxSize(LIMITS.pageRows, {
    message: `can be at most ${LIMITS.pageRows} items`,
    context: PAST_STATED_LIMIT,
  });
  return applyDecorators(
    Field(list ? (): [object] => [type() as object] : type, { nullable, description }),
    nullable ? IsOptional() : IsDefined({ message: "can't be null" }),
    ...(list ? [listLimit] : []),
    ...rules,
  );
}

export function TextField(options: RangeOptions = {}): PropertyDecorator {
  const { max = LIMITS.name, list: each } = options;
  const trim = ({ value }: { value: unknown }): unknown => {
    if (typeof value !== 'string') return value;
    // A form's empty box means "none".
    return options.nullable && value.trim() === '' ? null : value.trim();
  };
  return InputField(
    () => String,
    options,
    Transform(trim),
    MinLength(1, { each, message: "can't be empty" }),
    MaxLength(max, {
      each,
      message: `can be at most ${max.toLocaleString('en-US')} characters`,
      context: PAST_STATED_LIMIT,
    }),
    Matches(STORABLE_TEXT, { each, message: "holds characters that can't be stored" }),
  );
}

export function FreeTextField(options: FieldOptions = {}): PropertyDecorator {
  return TextField({ ...options, max: LIMITS.freeText });
}

export function IdField(options: FieldOptions = {}): PropertyDecorator {
  return InputField(
    () => ID,
    options,
    IsUUID('all', { each: options.list, message: 'must be an id that Bayline gave' }),
  );
}

function inRange({ min = 0, max = LIMITS.cents, list: each }: RangeOptions): PropertyDecorator[] {
  const context = max === LIMITS.pageRows ? PAST_STATED_LIMIT : undefined;
  return [
    Min(min, { each, message: `must be at least ${min}` }),
    Max(max, { each, message: `can be at most ${max.toLocaleString('en-US')}`, context }),
  ];
}

/** A whole number; by default, an amount of money. */
export function IntField(options: RangeOptions = {}): PropertyDecorator {
  return InputField(() => Int, options, ...inRange(options));
}

function decimalField(places: number, options: RangeOptions): PropertyDecorator {
  const validate = (value: unknown): boolean =>
    typeof value === 'number' && hasAtMostDecimals(value, places);
  const exact = ValidateBy(
    { name: 'decimals', validator: { validate } },
    { message: `can have at most ${places} decimal places` },
  );
  return InputField(() => Float, options, ...inRange(options), exact);
}

/** A quantity or a number of hours. */
export function QuantityField(options: RangeOptions = {}): PropertyDecorator {
  return decimalField(3, { min: 0.001, max: LIMITS.quantity, ...options });
}

export function PercentField(options: RangeOptions = {}): PropertyDecorator {
  return decimalField(4, { max: 100, ...options });
}

export function InstantField(options: FieldOptions = {}): PropertyDecorator {
  const message = 'must be an instant between the years 1900 and 2999';
  const range = [
    MinDate(new Date('1900-01-01'), { message }),
    MaxDate(new Date('2999-12-31'), { message }),
  ];
  return InputField(() => GraphQLISODateTime, options, ...range);
}

export function DateField(options: FieldOptions = {}): PropertyDecorator {
  const validate = (value: unknown): boolean => calendarDate().safeParse(value).success;
  const date = ValidateBy(
    { name: 'date', validator: { validate } },
    { each: options.list, message: 'must be a date such as 2027-03-15' },
  );
  return InputField(() => String, options, date);
}

export function NestedField(type: () => Type, options: FieldOptions = {}): PropertyDecorator {
  return InputField(type, options, TransformTo(type), ValidateNested());
}

/** Text that is no id names no record. */
export const existingId: PipeTransform<string, string> = {
  transform: (id) => found(isId(id) ? id : undefined, 'record'),
};

export function IdArg(name = 'id'): ParameterDecorator {
  return Args(name, { type: () => ID }, existingId);
}
