import { DomainError } from '../errors/domain-error.js';

/** For JSON that a person typed. The parser's own message gives the place. */
export function parseJson(text: string, noun: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new DomainError(
      'VALIDATION_ERROR',
      `The ${noun} is not valid JSON: ${(error as Error).message}.`,
    );
  }
}
