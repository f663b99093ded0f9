import { Command, Option } from 'commander';
import { Settings } from '../platform/config/settings.js';
import { DomainError, type Failure } from '../platform/errors/domain-error.js';

interface SayOptions {
  token: string;
  url?: string;
  conversation: string;
  json?: boolean;
}

interface Reply {
  speech?: string;
  error?: Failure;
}

export function sayCommand(): Command {
  return new Command('say')
    .description('Say something to the assistant of a running server')
    .argument('<words...>', 'such as "open work order 1842"')
    .addOption(
      new Option('--token <token>', 'an API token, or demo-technician')
        .env('BAYLINE_TOKEN')
        .makeOptionMandatory(),
    )
    .option('--url <url>', "the server's address (default: this machine, on PORT)")
    .option('--conversation <name>', 'turns under one name follow on from each other', 'terminal')
    .option('--json', 'print the whole turn, with its tool calls')
    .action(say);
}

async function say(words: string[], { token, url, conversation, json }: SayOptions): Promise<void> {
  const server = url ?? new Settings('real', process.env).ownUrl;
  const reply = await fetch(`${server.replace(/\/$/, '')}/assistant/turns`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ text: words.join(' '), conversationId: conversation }),
  })
    .then((response) => response.json() as Promise<Reply>)
    .catch((): Reply => ({}));

  if (reply.error) throw new DomainError(reply.error.code, reply.error.message);
  if (!reply.speech)
    throw new DomainError(
      'INVALID_STATE',
      `Bayline isn't answering at ${server}. Start it, or give --url.`,
    );
  console.log(json ? JSON.stringify(reply) : reply.speech);
}
