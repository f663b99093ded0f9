import { type ReactNode, useState } from 'react';
import { read } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { Action } from '../kit/Action.js';
import { Copyable, openDialog } from '../kit/dialogs.js';
import { Item, Items, Section } from '../kit/layout.js';
import { FileLink } from '../kit/links.js';
import { Tag } from '../kit/Tag.js';

const Audit = graphql(`
  query ComplianceAudit {
    complianceAudit {
      rules {
        rule
        title
        passed
        violations
      }
    }
  }
`);
const PublicKey = graphql(`
  query LedgerPublicKey {
    ledgerPublicKey
    ledgerKeyFingerprint
  }
`);

async function showKey(): Promise<void> {
  const { ledgerPublicKey, ledgerKeyFingerprint } = await read(PublicKey, {});
  openDialog({
    title: 'The ledger’s public key',
    lead: 'Give it to an auditor apart from the export, which they check with “bayline ledger verify”.',
    submit: 'Done',
    fields: (
      <>
        <Copyable name="Ed25519 key" value={ledgerPublicKey} />
        <Copyable name="Fingerprint" value={ledgerKeyFingerprint} />
      </>
    ),
  });
}

export function LedgerAudit(): ReactNode {
  const [rules, setRules] = useState<ResultOf<typeof Audit>['complianceAudit']['rules']>([]);
  const audit = async (): Promise<void> => setRules((await read(Audit, {})).complianceAudit.rules);
  return (
    <Section
      title="Audit"
      actions={
        <>
          <Action run={showKey}>Public key</Action>
          <FileLink href="/files/ledger.jsonl">Signed export</FileLink>
          <Action run={audit}>Run the audit</Action>
        </>
      }
    >
      <Items empty="It checks the chain, consent to purchases and invoices, invoice numbers, and texts after STOP.">
        {rules.map(({ rule, title, passed, violations }) => (
          <Item key={rule} title={title} detail={violations.join('\n')}>
            <Tag state={passed ? 'passed' : 'failed'} />
          </Item>
        ))}
      </Items>
    </Section>
  );
}
