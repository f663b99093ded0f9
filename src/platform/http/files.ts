import { Param, StreamableFile } from '@nestjs/common';
import { type IncomingMessage } from 'node:http';
import getRawBody from 'raw-body';
import { DomainError } from '../errors/domain-error.js';
import { existingId } from '../graphql/input-fields.js';

export function IdParam(name = 'id'): ParameterDecorator {
  return Param(name, existingId);
}

/** The request's body as it is. Read in the handler, so that nobody uploads before passing the guard. */
export async function readUpload(
  request: IncomingMessage,
  noun: string,
  mostBytes: number,
): Promise<Buffer> {
  try {
    return await getRawBody(request, {
      limit: mostBytes,
      length: request.headers['content-length'],
    });
  } catch (error) {
    if ((error as { type?: string }).type === 'entity.too.large') {
      throw new DomainError(
        'LIMIT_EXCEEDED',
        `A ${noun} can be at most ${mostBytes / 1024 / 1024} MB.`,
      );
    }
    throw new DomainError(
      'VALIDATION_ERROR',
      `The ${noun} didn't arrive whole. Send its bytes as the request's body.`,
    );
  }
}

/** `name` must be ours, not a user's: it goes into a header. */
export function pdfFile(bytes: Buffer, name: string): StreamableFile {
  return new StreamableFile(bytes, {
    type: 'application/pdf',
    disposition: `inline; filename="${name}.pdf"`,
  });
}

export function csvFile(csv: string, name: string): StreamableFile {
  return new StreamableFile(Buffer.from(csv), {
    type: 'text/csv; charset=utf-8',
    disposition: `attachment; filename="${name}.csv"`,
  });
}
