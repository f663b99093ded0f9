import { existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DomainError } from '../errors/domain-error.js';

const MEGABYTE = 1024 * 1024;

/** The free bytes below which each thing happens. */
export const ROOM = {
  attention: 2048 * MEGABYTE,
  urgent: 512 * MEGABYTE,
  /** Imports, photos and backups stop first, so that the shop can go on working. */
  forBulk: 128 * MEGABYTE,
  /** The embedded database dies if it can't add to its log, which grows by 16 MB at a time. */
  forChanges: 64 * MEGABYTE,
  /** Someone must still be able to sign in and read the warning, or to shut a person out. */
  forAccess: 32 * MEGABYTE,
} as const;

export function freeBytes(path: string): number {
  const { bavail, bsize } = statfsSync(nearestExisting(path));
  return bavail * bsize;
}

export function onSameDisk(one: string, other: string): boolean {
  return statSync(nearestExisting(one)).dev === statSync(nearestExisting(other)).dev;
}

export function requireRoom(path: string, leastBytes: number): void {
  const free = freeBytes(path);
  if (free >= leastBytes) return;
  throw new DomainError(
    'INVALID_STATE',
    `The server's disk is almost full, with ${sayBytes(free)} left, so this was stopped. Free some space and try again.`,
  );
}

export function sayBytes(bytes: number): string {
  const megabytes = Math.floor(bytes / MEGABYTE);
  return megabytes < 1024 ? `${megabytes} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
