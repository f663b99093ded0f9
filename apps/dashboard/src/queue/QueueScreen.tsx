import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Enum, graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { DataTable, Pager, type TableColumn } from '../kit/DataTable.js';
import { Filter } from '../kit/Filter.js';
import { age, label } from '../kit/format.js';
import { RecordLink, Records } from '../kit/records.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { type Request, RequestRow, RequestTags } from './request-row.js';
import { RequestPanel } from './RequestPanel.js';

const Requests = graphql(
  `
    query ServiceRequests($open: Boolean, $kind: RequestKind, $cursor: ID) {
      serviceRequests(open: $open, kind: $kind, cursor: $cursor) {
        nextCursor
        items {
          ...RequestRow
        }
      }
    }
  `,
  [RequestRow],
);

const KINDS: Enum<'RequestKind'>[] = [
  'service',
  'roadside',
  'care_case',
  'insurance_claim',
  'customization',
];

const COLUMNS: TableColumn<Request>[] = [
  { title: 'Reference', kind: 'dim extra', cell: ({ reference }) => reference },
  {
    title: 'Customer',
    cell: ({ id, customer }) => <RecordLink to={`/queue/${id}`}>{customer.name}</RecordLink>,
  },
  { title: 'Kind', kind: 'extra', cell: ({ kind }) => label(kind) },
  { title: 'Reported', kind: 'wide dim', cell: ({ description }) => description },
  {
    title: 'Status',
    cell: (request) => (
      <Group gap={6} wrap="nowrap">
        <Tag state={request.status} />
        <RequestTags of={request} />
      </Group>
    ),
  },
  { title: 'Age', kind: 'figure dim extra', cell: ({ createdAt }) => age(createdAt) },
];

export default function QueueScreen(): ReactNode {
  return (
    <Records
      title="Queue"
      path="/queue"
      toolbar={
        <>
          <Filter name="show" label="Show" none="Open" options={['closed']} />
          <Filter name="kind" label="Kind" none="Every kind" options={KINDS} />
        </>
      }
      list={(id) => <RequestList selectedId={id} />}
      panel={(id) => <RequestPanel id={id} />}
    />
  );
}

function RequestList({ selectedId }: { selectedId?: string }): ReactNode {
  const [{ show, kind, cursor }] = useUrlState();
  const open = show !== 'closed';
  const filter = { open, kind: KINDS.find((one) => one === kind), cursor };
  return (
    <Loaded from={useData(Requests, filter, onTopics('request', 'case'))}>
      {({ serviceRequests: { items, nextCursor } }) =>
        items.length === 0 ? (
          <Empty title={open ? 'Nobody is waiting' : 'None is closed yet'}>
            Faults, roadside calls, claims and customizations that customers report arrive here,
            urgent ones first.
          </Empty>
        ) : (
          <>
            <DataTable rows={items} columns={COLUMNS} selectedId={selectedId} />
            <Pager next={nextCursor} />
          </>
        )
      }
    </Loaded>
  );
}
