import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action } from '../kit/Action.js';
import { DataTable, Pager, type TableColumn } from '../kit/DataTable.js';
import { Filter } from '../kit/Filter.js';
import { age, dayAndTime, label, phone } from '../kit/format.js';
import { Facts, Item, Items, Section } from '../kit/layout.js';
import { TextLink } from '../kit/links.js';
import { RecordLink, Records } from '../kit/records.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { CareTabs } from './CareTabs.js';

const Cases = graphql(`
  query RepairCases($open: Boolean, $cursor: ID) {
    repairCases(open: $open, cursor: $cursor) {
      nextCursor
      items {
        id
        title
        assetName
        status
        hazard
        touchedAt
        customer {
          name
        }
      }
    }
  }
`);
const CaseQuery = graphql(`
  query RepairCase($id: ID!) {
    repairCase(id: $id) {
      id
      title
      assetName
      symptom
      status
      hazard
      diagnosis
      touchedAt
      requestId
      requestReference
      customer {
        id
        name
        phone
      }
      results {
        instruction
        outcome
        observation
      }
    }
  }
`);
const CheckIn = graphql(`
  mutation CheckInCase($id: ID!) {
    checkInRepairCase(id: $id) {
      workOrderNumber
    }
  }
`);

const COLUMNS: TableColumn<ResultOf<typeof Cases>['repairCases']['items'][number]>[] = [
  {
    title: 'Customer',
    cell: ({ id, customer }) => <RecordLink to={`/care/${id}`}>{customer.name}</RecordLink>,
  },
  { title: 'Fault', kind: 'wide', cell: ({ title }) => title },
  { title: 'About', kind: 'extra dim', cell: ({ assetName }) => assetName },
  {
    title: 'Status',
    cell: ({ status, hazard }) =>
      hazard ? <Tag state="urgent">Hazard</Tag> : <Tag state={status} />,
  },
  { title: 'Quiet for', kind: 'figure dim extra', cell: ({ touchedAt }) => age(touchedAt) },
];

export default function CasesScreen(): ReactNode {
  return (
    <Records
      title="Care"
      path="/care"
      toolbar={
        <>
          <CareTabs />
          <Filter
            name="show"
            label="Show"
            none="All cases"
            options={[{ id: 'open', name: 'Still with the customer' }]}
          />
        </>
      }
      list={(id) => <CaseList selectedId={id} />}
      panel={(id) => <CasePanel id={id} />}
    />
  );
}

function CaseList({ selectedId }: { selectedId?: string }): ReactNode {
  const [{ show, cursor }] = useUrlState();
  return (
    <Loaded from={useData(Cases, { open: show === 'open', cursor }, onTopics('case', 'request'))}>
      {({ repairCases: { items, nextCursor } }) =>
        items.length === 0 ? (
          <Empty title="No cases">
            When a customer works through a fault with the assistant, each check shows here. Offer
            guided care under Settings, Front desk.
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

function CasePanel({ id }: { id: string }): ReactNode {
  const navigate = useNavigate();
  const checkIn = async (): Promise<void> => {
    const { workOrderNumber } = (await write(CheckIn, { id })).checkInRepairCase;
    await navigate({ to: `/jobs/${workOrderNumber}` });
  };
  return (
    <Loaded from={useData(CaseQuery, { id }, onTopics('case', 'request'))}>
      {({ repairCase: { customer, hazard, status, requestId, results, ...details } }) => (
        <>
          <Section
            title={details.title}
            actions={
              status !== 'resolved' &&
              can('work-orders:manage') && <Action run={checkIn}>Check in</Action>
            }
          >
            {hazard && <div className="failure">A hazard stopped this case: {label(hazard)}.</div>}
            <Facts
              of={{
                Status: <Tag state={status} />,
                Customer: <TextLink to={`/customers/${customer.id}`}>{customer.name}</TextLink>,
                Phone: customer.phone && phone(customer.phone),
                About: details.assetName,
                Said: details.symptom,
                Diagnosis: details.diagnosis,
                Updated: dayAndTime(details.touchedAt),
                Request: requestId && (
                  <TextLink to={`/queue/${requestId}`}>{details.requestReference}</TextLink>
                ),
              }}
            />
          </Section>
          <Section title="What was tried">
            <Items empty="No check has been made.">
              {results.map(({ instruction, outcome, observation }, place) => (
                <Item key={place} title={instruction} detail={observation && `“${observation}”`}>
                  <Tag state={outcome} />
                </Item>
              ))}
            </Items>
          </Section>
        </>
      )}
    </Loaded>
  );
}
