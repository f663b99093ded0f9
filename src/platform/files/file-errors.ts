import { DomainError } from '../errors/domain-error.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'it or its folder does not exist',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'something else already has that name',
  EACCES: 'permission was denied',
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
  EDQUOT: 'its disk quota is used up',
};

/** Turns what the file system refused into a sentence. Any other error comes back as it was. */
export function explainFileError(error: unknown, path: string): unknown {
  const { syscall, code = '' } = error as NodeJS.ErrnoException;
  if (!syscall || !(code in CAUSES)) return error;
  return new DomainError('VALIDATION_ERROR', `${path} can't be used: ${CAUSES[code]}.`);
}
