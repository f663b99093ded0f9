import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { DataTable, Pager, type TableColumn } from '../kit/DataTable.js';
import { Choice } from '../kit/fields.js';
import { Form } from '../kit/Form.js';
import { label, money } from '../kit/format.js';
import { Section } from '../kit/layout.js';
import { RecordLink, Records } from '../kit/records.js';
import { SearchBox } from '../kit/SearchBox.js';
import { Empty, Loaded } from '../kit/states.js';
import { useUrlState } from '../kit/url-state.js';
import { ABOUT_STOCK, PartFields, partFrom, useCategories } from './part-fields.js';
import { PartPanel } from './PartPanel.js';

const Parts = graphql(`
  query Parts($query: String, $category: String, $cursor: ID) {
    parts(query: $query, category: $category, cursor: $cursor) {
      items {
        id
        name
        brand
        partNumber
        category
        costCents
        reserved
        onHand
      }
      nextCursor
    }
  }
`);
const CreatePart = graphql(`
  mutation CreatePart($input: CreatePartInput!) {
    createPart(input: $input) {
      id
    }
  }
`);

const COLUMNS: TableColumn<ResultOf<typeof Parts>['parts']['items'][number]>[] = [
  {
    title: 'Part',
    kind: 'wide',
    cell: ({ id, name, brand }) => (
      <>
        <RecordLink to={`/parts/${id}`}>{name}</RecordLink>&ensp;
        <span className="dim">{brand}</span>
      </>
    ),
  },
  { title: 'Number', cell: ({ partNumber }) => partNumber },
  { title: 'Category', kind: 'extra', cell: ({ category }) => label(category) },
  {
    title: 'Cost',
    kind: 'figure extra',
    cell: ({ costCents }) => costCents !== null && money(costCents),
  },
  { title: 'Reserved', kind: 'figure extra', cell: ({ reserved }) => reserved || null },
  { title: 'On hand', kind: 'figure', cell: ({ onHand }) => onHand },
];

export default function PartsScreen(): ReactNode {
  const [{ category = '' }, change] = useUrlState();
  const categories = useCategories();
  const toolbar = (
    <>
      <SearchBox label="Name, brand or number" />
      <Choice
        size="xs"
        aria-label="Category"
        none="All categories"
        options={categories}
        value={category}
        onChange={({ target }) => change({ category: target.value, cursor: undefined })}
      />
    </>
  );
  const form = (show: (id: string) => Promise<void>): ReactNode => (
    <Section title="New part">
      <Form
        submit="Add the part"
        action={async (values) =>
          show((await write(CreatePart, { input: partFrom(values) })).createPart.id)
        }
      >
        <PartFields />
      </Form>
    </Section>
  );
  return (
    <Records
      title="Parts"
      path="/parts"
      toolbar={toolbar}
      list={(id) => <PartList selectedId={id} />}
      panel={(id) => <PartPanel id={id} />}
      add={{ title: 'New part', permission: 'catalog:write', form }}
    />
  );
}

function PartList({ selectedId }: { selectedId?: string }): ReactNode {
  const [{ q, category, cursor }] = useUrlState();
  return (
    <Loaded from={useData(Parts, { query: q?.trim() || null, category, cursor }, ABOUT_STOCK)}>
      {({ parts: { items, nextCursor } }) =>
        items.length === 0 ? (
          <Empty title={q || category ? 'No part matches' : 'No parts yet'}>
            Add the parts you stock or compare often. Any other can be typed into an estimate.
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
