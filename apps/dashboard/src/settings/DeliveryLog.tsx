import { Code } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { RowAction } from '../kit/Action.js';
import { Pager } from '../kit/DataTable.js';
import { openDialog } from '../kit/dialogs.js';
import { dayAndTime, joined, label } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';

const Deliveries = graphql(`
  query Deliveries($cursor: ID) {
    deliveries(cursor: $cursor, limit: 25) {
      nextCursor
      items {
        id
        destinationName
        event
        body
        status
        createdAt
        attempts {
          at
          outcome
        }
      }
    }
  }
`);
const Retry = graphql(`
  mutation RetryDelivery($id: ID!) {
    retryDelivery(id: $id) {
      id
    }
  }
`);

type Delivery = ResultOf<typeof Deliveries>['deliveries']['items'][number];

// A delivery makes no ledger entry, so no change is announced for it.
const REFRESH_MS = 3_000;

function showAttempts({ destinationName, body, attempts }: Delivery): void {
  const fields = (
    <>
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {body}
      </Code>
      <Items empty="Not tried yet.">
        {attempts.map(({ at, outcome }, place) => (
          <Item key={place} title={label(outcome)} detail={dayAndTime(at)} />
        ))}
      </Items>
    </>
  );
  openDialog({ title: `To ${destinationName}`, submit: 'Close', wide: true, fields });
}

export function DeliveryLog(): ReactNode {
  const [{ cursor }] = useUrlState();
  const log = useData(Deliveries, { cursor }, { staleAfter: () => false });
  useInterval(log.refresh, REFRESH_MS, { autoInvoke: true });
  return (
    <Section title="Delivery log">
      <Loaded from={log}>
        {({ deliveries: { items, nextCursor } }) => (
          <>
            <Items empty="Nothing has been posted.">
              {items.map((delivery) => (
                <Item
                  key={delivery.id}
                  title={joined(delivery.destinationName, delivery.event)}
                  detail={joined(dayAndTime(delivery.createdAt), delivery.attempts.at(-1)?.outcome)}
                >
                  <Tag state={delivery.status} />
                  <RowAction run={() => showAttempts(delivery)}>Details</RowAction>
                  {['failed', 'unclear'].includes(delivery.status) && (
                    <RowAction run={() => write(Retry, { id: delivery.id })}>Send again</RowAction>
                  )}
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
