import { Injectable } from '@nestjs/common';
import { explainDatabaseError } from '../database/database-errors.js';
import { Log } from '../logging/log.js';
import { DomainError, type Failure } from './domain-error.js';

/** Decides what a caller hears of an error. Whatever was not expected goes only to the log. */
@Injectable()
export class ErrorReporter {
  constructor(private readonly log: Log) {}

  report(error: unknown): Failure {
    const expected = error instanceof DomainError ? error : explainDatabaseError(error);
    if (expected && expected.code !== 'INTERNAL_ERROR') return expected.toFailure();

    this.log.failure('unexpected error', error);
    const sentence =
      'Something went wrong on our side. Check whether it was done before trying again.';
    return (expected ?? new DomainError('INTERNAL_ERROR', sentence)).toFailure();
  }
}
