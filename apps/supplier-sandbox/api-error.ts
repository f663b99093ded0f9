import type { NextFunction, Request, Response } from 'express';
import { z } from 'zod';

const STATUS_BY_CODE = {
  invalid_request: 400,
  unauthorized: 401,
  not_found: 404,
  price_changed: 409,
  out_of_stock: 409,
  unknown_sku: 409,
  refused: 409,
  internal: 500,
  unavailable: 503,
};

export class ApiError extends Error {
  constructor(
    readonly code: keyof typeof STATUS_BY_CODE,
    message: string,
  ) {
    super(message);
  }
}

function toApiError(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof z.ZodError) return new ApiError('invalid_request', z.prettifyError(error));
  // Express gives a 4xx status to a body or path that it cannot read.
  if ('status' in error && Number(error.status) < 500) {
    return new ApiError('invalid_request', error.message);
  }
  console.error(error);
  return new ApiError('internal', 'The sandbox failed. Its log has the cause.');
}

/** Express knows an error handler by its four parameters. */
export function answerWithError(
  error: Error,
  _request: Request,
  response: Response,
  _next: NextFunction,
): void {
  const { code, message } = toApiError(error);
  response.status(STATUS_BY_CODE[code]).json({ error: { code, message } });
}
