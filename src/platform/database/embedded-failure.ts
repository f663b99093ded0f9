import { writeSync } from 'node:fs';
import { freeBytes, ROOM } from '../files/disk-space.js';

const STANDARD_ERROR = 2;
// With no prefix on the log's lines. PostgreSQL indents any user's text that spans lines.
const LAST_WORDS = /^(?:PANIC|FATAL):\s+(.*)/;

/**
 * Reads the embedded database's log. Once PostgreSQL has given up, PGlite calls it again in a loop
 * that never yields, not even to a signal, so the only way out is to end the process from here.
 */
export function exitWhenDatabaseDies(folder: string): (line: string) => boolean {
  return (line) => {
    const [, reason] = LAST_WORDS.exec(line) ?? [];
    if (!reason) return true;

    const remedy =
      freeBytes(folder) < ROOM.forChanges
        ? `The disk that holds ${folder} is full. Free some space and start Bayline again: all that it had saved is kept.`
        : "Start Bayline again. If the database won't open, restore a backup.";
    try {
      writeSync(STANDARD_ERROR, `The embedded database stopped: ${reason}. ${remedy}\n`);
    } finally {
      // The log may lie on the same full disk.
      process.exit(1);
    }
  };
}
