export const ERROR_CODES = [
  'VALIDATION_ERROR',
  'UNAUTHENTICATED',
  'RATE_LIMITED',
  'LIMIT_EXCEEDED',
  'INVALID_STATE',
  'PERMISSION_DENIED',
  'NOT_FOUND',
  'AMBIGUOUS_REFERENCE',
  'PART_INCOMPATIBLE',
  'NO_SELECTED_PART',
  'APPROVAL_REQUIRED',
  'OFFER_CHANGED',
  'BAY_CONFLICT',
  'ALREADY_ORDERED',
  'CONFIRMATION_INVALID',
  'CONFIRMATION_EXPIRED',
  'CONFIRMATION_ALREADY_USED',
  'ESTIMATE_NOT_READY',
  'SUPPLIER_UNAVAILABLE',
  'INTERNAL_ERROR',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

const RETRYABLE_CODES: ErrorCode[] = ['RATE_LIMITED', 'SUPPLIER_UNAVAILABLE'];

export interface ErrorExtras {
  /** What the caller can do next, one line an option. */
  recovery?: string[];
  details?: Record<string, unknown>;
  retryable?: boolean;
}

export interface Failure {
  code: ErrorCode;
  message: string;
  retryable: boolean;
  recovery: string[];
  details?: Record<string, unknown>;
}

/** An expected failure. Its message is spoken as it stands, so it holds no ids or codes. */
export class DomainError extends Error {
  constructor(
    readonly code: ErrorCode,
    sentence: string,
    private readonly extras: ErrorExtras = {},
  ) {
    super(sentence);
  }

  toFailure(): Failure {
    return {
      code: this.code,
      message: this.message,
      retryable: this.extras.retryable ?? RETRYABLE_CODES.includes(this.code),
      recovery: this.extras.recovery ?? [],
      details: this.extras.details,
    };
  }
}

/** Returns the value, or fails with NOT_FOUND. */
export function found<Value>(value: Value | null | undefined, noun: string): Value {
  if (value === null || value === undefined) {
    throw new DomainError('NOT_FOUND', `That ${noun} was not found. Check it and try again.`);
  }
  return value;
}
