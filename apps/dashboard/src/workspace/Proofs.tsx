import { type ReactNode, useState } from 'react';
import { read } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { Action } from '../kit/Action.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Tag } from '../kit/Tag.js';
import type { Run } from './operations.js';

const Check = graphql(`
  query CheckProofs($runId: ID!) {
    checkProofs(runId: $runId) {
      step
      matchesRecord
      ledgerSequence
    }
  }
`);

type ProofCheck = ResultOf<typeof Check>['checkProofs'][number];

function Verdict({ check }: { check?: ProofCheck }): ReactNode {
  if (!check) return null;
  if (!check.matchesRecord) return <Tag state="failed">The record was changed</Tag>;
  if (check.ledgerSequence === null) return <Tag state="failed">Not in the ledger</Tag>;
  return <Tag state="good">Matches ledger entry {check.ledgerSequence}</Tag>;
}

export function Proofs({ run }: { run: Run }): ReactNode {
  const [checks, setChecks] = useState<ProofCheck[]>([]);
  const check = async (): Promise<void> =>
    setChecks((await read(Check, { runId: run.id })).checkProofs);
  const proven = run.steps.filter(({ proof }) => proof);
  if (proven.length === 0) return null;
  return (
    <Section
      title="Proofs"
      hint="A SHA-256 of each step’s tool, input, output and time"
      actions={<Action run={check}>Check the proofs</Action>}
    >
      <Items>
        {proven.map(({ number, title, proof }) => (
          <Item key={number} title={`${number}. ${title}`} detail={<code>{proof}</code>}>
            <Verdict check={checks.find(({ step }) => step === number)} />
          </Item>
        ))}
      </Items>
    </Section>
  );
}
