import { Command } from 'commander';
import { open } from 'node:fs/promises';
import type { Expectations, Seal } from '../contexts/audit/ledger-file.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { runOperatorCommand } from './operator-client.js';
import { SHOP_OPTION } from './shop-option.js';

interface VerifyOptions {
  key?: string;
  since?: string;
  json?: boolean;
}

export function ledgerCommand(): Command {
  const command = new Command('ledger').description('Export the ledger, or check an export');
  command
    .command('export')
    .description('Print the signed ledger, as JSON Lines')
    .option(...SHOP_OPTION)
    .action(print);
  command
    .command('verify')
    .description('Check an export. It needs no server and no database')
    .argument('<file>')
    .option('--key <key>', "the shop's public key, which must have signed it")
    .option('--since <file>', 'an earlier export, which this one must continue')
    .option('--json', 'print JSON')
    .action(verify);
  return command;
}

async function print(options: { shop?: string }): Promise<void> {
  await runOperatorCommand(
    'ledger-export',
    options,
    (piece) => void process.stdout.write(String(piece)),
  );
}

async function verify(path: string, { key, since, json }: VerifyOptions): Promise<void> {
  const earlier = since ? await check(since, { publicKey: key }) : undefined;
  const { checkpoint, publicKey, erased } = await check(path, {
    publicKey: earlier?.publicKey ?? key,
    earlier: earlier?.checkpoint,
  });
  const { fingerprintOf } = await import('../contexts/audit/ledger-file.js');
  const fingerprint = fingerprintOf(publicKey);
  const entries = checkpoint.sequence;
  const signer = key ? 'known' : 'unknown';
  if (json) {
    const report = { intact: true, signer, fingerprint, entries, erased, checkpoint, publicKey };
    return console.log(JSON.stringify(report));
  }
  const verdict = key ? 'Intact' : 'Intact in itself, but the signer is unknown';
  console.log(
    `${verdict}: ${entries} entries up to ${checkpoint.at}, signed with the key ${publicKey}`,
  );
  if (erased > 0) console.log(`The details of ${erased} of them are erased or left out.`);
  console.log(`The key's fingerprint is ${fingerprint}`);
  if (since) console.log('It continues the earlier export, which the same key signed.');
  if (!key) {
    console.log(
      "Anyone who rewrote the file could have signed it afresh. Compare the fingerprint with the one on the shop's Ledger page, or give --key.",
    );
  }
}

async function check(path: string, expectations: Expectations): Promise<Seal & { erased: number }> {
  const { verifyLedgerFile } = await import('../contexts/audit/ledger-file.js');
  const file = await open(path).catch(() => undefined);
  try {
    if (!file || (await file.stat()).isDirectory())
      throw new DomainError('NOT_FOUND', `There is no file to read at ${path}.`);
    return await verifyLedgerFile(file.readLines(), expectations);
  } finally {
    await file?.close();
  }
}
