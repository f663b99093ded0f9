import { Command } from 'commander';
import { Settings } from '../platform/config/settings.js';
import { DomainError } from '../platform/errors/domain-error.js';

const COST = `Every record stays, and people can still sign in. Suppliers' API keys, Twilio, Login with Amazon,
OAuth clients, Slack and webhooks must be entered again, and hosts linked again. The assistant's
conversations are deleted, and the ledger gets a new signing key.`;

export function forgetSecretsCommand(): Command {
  return new Command('forget-secrets')
    .description('Give up the stored secrets whose key is lost. Stop the server first')
    .option('--yes', 'do it; without this, it only says what would be lost')
    .option('--json', 'print JSON')
    .action(forget);
}

async function forget({ yes, json }: { yes?: boolean; json?: boolean }): Promise<void> {
  if (!yes) {
    throw new DomainError(
      'VALIDATION_ERROR',
      `This gives up every secret that the present key can't read.\n${COST}\nTo go ahead, add --yes.`,
    );
  }
  const settings = new Settings('real', process.env);
  const { forgetSecrets } = await import('../contexts/backups/index.js');
  const forgotten = await forgetSecrets(settings);
  if (json) return console.log(JSON.stringify(forgotten));

  console.log(`Secrets given up: ${forgotten.count}. The data as it was is in ${forgotten.copy}.`);
  if (forgotten.count > 0) console.log(COST);
}
