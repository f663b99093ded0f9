import { type ReactNode, useState } from 'react';
import { read } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { Action } from '../kit/Action.js';
import { Pager } from '../kit/DataTable.js';
import { dayAndTime, joined, label } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { useUrlState } from '../kit/url-state.js';
import { LedgerAudit } from './LedgerAudit.js';

const Ledger = graphql(`
  query Ledger($cursor: ID) {
    ledgerEntries(cursor: $cursor) {
      nextCursor
      items {
        sequence
        at
        action
        actor
        actorName
        summary
        hash
      }
    }
  }
`);
const Verify = graphql(`
  query VerifyLedger {
    verifyLedger {
      intact
      entries
      fault
    }
  }
`);

export default function LedgerPage(): ReactNode {
  return (
    <>
      <LedgerAudit />
      <Entries />
    </>
  );
}

function Entries(): ReactNode {
  const [{ cursor }] = useUrlState();
  const [check, setCheck] = useState<ResultOf<typeof Verify>['verifyLedger']>();
  const verify = async (): Promise<void> => setCheck((await read(Verify, {})).verifyLedger);
  return (
    <Section
      title="Ledger"
      hint="Every change, each chained to the one before"
      actions={<Action run={verify}>Verify the chain</Action>}
    >
      {check && (
        <div role="status" className={check.intact ? 'nothing' : 'failure'}>
          {check.intact
            ? `All ${check.entries} entries are intact.`
            : `The chain is broken. ${check.fault}`}
        </div>
      )}
      <Loaded from={useData(Ledger, { cursor })}>
        {({ ledgerEntries: { items, nextCursor } }) => (
          <>
            <Items empty="Nothing has happened yet.">
              {items.map(({ sequence, at, action, actor, actorName, summary, hash }) => (
                <Item
                  key={sequence}
                  title={summary ?? 'Erased'}
                  detail={joined(actorName ?? label(actor), dayAndTime(at), action)}
                >
                  <span className="dim figure" title={hash}>
                    {sequence}
                  </span>
                </Item>
              ))}
            </Items>
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
