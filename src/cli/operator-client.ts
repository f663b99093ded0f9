import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Settings } from '../platform/config/settings.js';
import { controlSocketPath, isHeld } from '../platform/database/folder-lock.js';
import { DomainError } from '../platform/errors/domain-error.js';
import type { OperatorReply } from '../platform/operator/operator-commands.js';

/** Runs an operator command in the server that holds the embedded database, or else in this process. */
export async function runOperatorCommand<Result>(name: string, input: object): Promise<Result> {
  const settings = new Settings('real', process.env);
  const viaServer = !settings.databaseUrl && (await isHeld(settings.dataFolder));
  const reply = await (viaServer ? askServer : runHere)(settings, name, input);
  if (!reply.ok) throw new DomainError(reply.error.code, reply.error.message);
  return reply.data as Result;
}

async function askServer(
  settings: Settings,
  name: string,
  input: object,
): Promise<OperatorReply<unknown>> {
  const socketPath = controlSocketPath(settings.dataFolder);
  const outgoing = request({ socketPath, method: 'POST', path: `/${name}` }).end(
    JSON.stringify(input),
  );
  const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) {
    throw new DomainError('INVALID_STATE', 'The server is still starting. Try again in a moment.');
  }
  return (await json(response)) as OperatorReply<unknown>;
}

async function runHere(
  settings: Settings,
  name: string,
  input: object,
): Promise<OperatorReply<unknown>> {
  const { createApp } = await import('../create-app.js');
  const { OperatorCommands } = await import('../platform/operator/operator-commands.js');
  const app = await createApp(settings);
  try {
    return await app.get(OperatorCommands).run(name, input);
  } finally {
    await app.close();
  }
}
