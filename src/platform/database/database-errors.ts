import { Prisma } from '../../generated/prisma/client.js';
import { DomainError } from '../errors/domain-error.js';

interface DriverError {
  cause?: { originalCode?: string; kind?: string };
}

const UNREACHABLE =
  /ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|Connection terminated|not queryable|timeout exceeded when trying to connect/;
const UNREACHABLE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout'];
// Connection failures, deadlocks, a server out of resources, and one that is stopping or starting.
const PASSING_STATE = /^(08|40|53|57P)/;

function driverCause(error: unknown): DriverError['cause'] {
  const wrapped = error instanceof Prisma.PrismaClientKnownRequestError;
  return ((wrapped ? error.meta?.driverAdapterError : error) as DriverError | undefined)?.cause;
}

export function isUniqueViolation(error: unknown): boolean {
  return driverCause(error)?.originalCode === '23505';
}

/** Turns what the database refused, or its absence, into a sentence. */
export function explainDatabaseError(error: unknown): DomainError | undefined {
  const { code = '', message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  const cause = driverCause(error);
  const state = cause?.originalCode ?? code;

  if (isUniqueViolation(error)) {
    return new DomainError(
      'VALIDATION_ERROR',
      'One with that name or number already exists. Use it, or choose another.',
    );
  }
  if (code === 'P2025' || state === '23503') {
    return new DomainError(
      'NOT_FOUND',
      'A record that this refers to was not found. Check the ids.',
    );
  }
  if (state === '22003') {
    return new DomainError(
      'LIMIT_EXCEEDED',
      'That amount is too large to store. Use a smaller one.',
    );
  }
  const isPassing =
    code === 'P2028' ||
    PASSING_STATE.test(state) ||
    UNREACHABLE_KINDS.includes(cause?.kind ?? '') ||
    UNREACHABLE.test(`${code} ${message}`);
  if (isPassing) {
    return new DomainError(
      'INTERNAL_ERROR',
      "The database isn't available right now. Try again in a moment.",
      {
        retryable: true,
      },
    );
  }
  return undefined;
}
