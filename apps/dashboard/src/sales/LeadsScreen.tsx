import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { DataTable, Pager, type TableColumn } from '../kit/DataTable.js';
import { Field, Row } from '../kit/fields.js';
import { Filter } from '../kit/Filter.js';
import { Form } from '../kit/Form.js';
import { age, phone } from '../kit/format.js';
import { Section } from '../kit/layout.js';
import { RecordLink, Records } from '../kit/records.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { LeadPanel, STAGES } from './LeadPanel.js';
import { SalesTabs } from './SalesTabs.js';

const Leads = graphql(`
  query Leads($stage: LeadStage, $cold: Boolean, $cursor: ID) {
    leads(stage: $stage, cold: $cold, cursor: $cursor) {
      nextCursor
      items {
        id
        name
        phone
        stage
        cold
        lastActivityAt
      }
    }
  }
`);
const Capture = graphql(`
  mutation CaptureLead($input: InquiryInput!) {
    captureLead(input: $input) {
      id
    }
  }
`);

const COLUMNS: TableColumn<ResultOf<typeof Leads>['leads']['items'][number]>[] = [
  {
    title: 'Name',
    kind: 'wide',
    cell: ({ id, name }) => <RecordLink to={`/sales/${id}`}>{name}</RecordLink>,
  },
  { title: 'Phone', kind: 'extra', cell: (lead) => phone(lead.phone) },
  {
    title: 'Stage',
    cell: ({ stage, cold }) => (
      <Group gap={6} wrap="nowrap">
        <Tag state={stage} />
        {cold && <Tag state="cold" />}
      </Group>
    ),
  },
  { title: 'Quiet for', kind: 'figure dim', cell: ({ lastActivityAt }) => age(lastActivityAt) },
];

export default function LeadsScreen(): ReactNode {
  const form = (show: (id: string) => Promise<void>): ReactNode => (
    <Section title="New lead" hint="A known number opens its lead">
      <Form
        submit="Add the lead"
        action={async (values) => {
          const input = {
            name: values.text('name'),
            phone: values.text('phone'),
            email: values.optional('email'),
            interest: values.optional('interest'),
          };
          await show((await write(Capture, { input })).captureLead.id);
        }}
      >
        <Field name="name" label="Name" required autoFocus />
        <Row>
          <Field name="phone" label="Phone" type="tel" required />
          <Field name="email" label="Email" type="email" />
        </Row>
        <Field name="interest" label="Interested in" />
      </Form>
    </Section>
  );
  return (
    <Records
      title="Sales"
      path="/sales"
      toolbar={
        <>
          <SalesTabs />
          <Filter name="stage" label="Show" none="Every stage" options={[...STAGES, 'cold']} />
        </>
      }
      list={(id) => <LeadList selectedId={id} />}
      panel={(id) => <LeadPanel id={id} />}
      add={{ title: 'New lead', permission: 'front-desk:work', form }}
    />
  );
}

function LeadList({ selectedId }: { selectedId?: string }): ReactNode {
  const [{ stage, cursor }] = useUrlState();
  const filter = {
    stage: STAGES.find((one) => one === stage),
    cold: stage === 'cold' || undefined,
    cursor,
  };
  return (
    <Loaded from={useData(Leads, filter, onTopics('lead', 'test_ride', 'showroom'))}>
      {({ leads: { items, nextCursor } }) =>
        items.length === 0 ? (
          <Empty title={stage ? 'No lead matches' : 'No leads yet'}>
            A visitor who leaves a number or books a test ride becomes one.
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
