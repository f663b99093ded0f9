import { once } from 'node:events';
import { chmod, mkdir, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { connect } from 'node:net';
import { join, relative } from 'node:path';
import lockfile from 'proper-lockfile';
import { DomainError } from '../errors/domain-error.js';

// A dead owner's lock is taken over after this long. A live one also answers on the socket,
// even while a long query keeps it from refreshing the lock.
const STALE_AFTER_MS = 4_000;
const RETRY_EVERY_MS = 250;
const LONGEST_SOCKET_PATH = 103;

export interface FolderLock {
  socket: Server;
  release(): Promise<void>;
}

/** Socket paths are short on every system, so the relative form serves when it is shorter. */
export function controlSocketPath(folder: string): string {
  const absolute = join(folder, 'control.sock');
  const [shortest = absolute] = [absolute, relative('.', absolute)].sort(
    (a, b) => a.length - b.length,
  );
  if (Buffer.byteLength(shortest) > LONGEST_SOCKET_PATH) {
    throw new DomainError(
      'VALIDATION_ERROR',
      `The path of ${folder} is too long for a local socket. Run Bayline from nearer to it, or shorten BAYLINE_DATA_DIR.`,
    );
  }
  return shortest;
}

export async function isHeld(folder: string): Promise<boolean> {
  const probe = connect(controlSocketPath(folder));
  try {
    await once(probe, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    probe.destroy();
  }
}

/** A second process on an embedded database would silently lose writes, so only one gets in. */
export async function lockFolder(folder: string): Promise<FolderLock> {
  const inUse = new DomainError(
    'INVALID_STATE',
    `Another Bayline process is using ${folder}. Stop it, or set DATABASE_URL to share a PostgreSQL server.`,
  );
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  if (await isHeld(folder)) throw inUse;

  const unlock = await lockfile
    .lock(folder, {
      lockfilePath: join(folder, 'lock'),
      stale: STALE_AFTER_MS,
      retries: {
        retries: (2 * STALE_AFTER_MS) / RETRY_EVERY_MS,
        factor: 1,
        minTimeout: RETRY_EVERY_MS,
      },
    })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'ELOCKED' ? inUse : error;
    });
  // A rival may have won the lock during the wait and then been too busy to refresh it.
  if (await isHeld(folder)) throw inUse;

  const path = controlSocketPath(folder);
  await rm(path, { force: true });
  // Until the application takes the socket over, a command is told to try again.
  const socket = createServer((_request, response) => response.writeHead(503).end()).listen(path);
  await once(socket, 'listening');
  await chmod(path, 0o600);

  return {
    socket,
    async release(): Promise<void> {
      socket.close();
      socket.closeAllConnections();
      await unlock();
    },
  };
}
