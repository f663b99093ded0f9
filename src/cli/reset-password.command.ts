import { Command } from 'commander';
import type { ResetLink } from '../contexts/sign-in/index.js';
import { runOperatorCommand } from './operator-client.js';

export function resetPasswordCommand(): Command {
  return new Command('reset-password')
    .description('Print a link with which a staff member chooses a new password')
    .requiredOption('--email <email>', 'their email address')
    .option('--json', 'print JSON')
    .action(resetPassword);
}

async function resetPassword({ email, json }: { email: string; json?: boolean }): Promise<void> {
  const links = await runOperatorCommand<ResetLink[]>('reset-password', { email });
  if (json) return console.log(JSON.stringify({ links }));
  for (const { shop, url } of links) console.log(`For ${shop}, once and within an hour:\n${url}`);
}
