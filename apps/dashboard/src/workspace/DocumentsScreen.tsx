import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action, RowAction } from '../kit/Action.js';
import { DataTable, type TableColumn } from '../kit/DataTable.js';
import { askFirst, openDialog } from '../kit/dialogs.js';
import { Field, LongField } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { Form } from '../kit/Form.js';
import { Section } from '../kit/layout.js';
import { RecordLink, Records } from '../kit/records.js';
import { Empty, Loaded } from '../kit/states.js';
import { WorkspaceTabs } from './WorkspaceTabs.js';

const Documents = graphql(`
  query Documents {
    documents {
      id
      title
      text
    }
  }
`);
const Save = graphql(`
  mutation SaveDocument($input: DocumentInput!) {
    saveDocument(input: $input) {
      id
    }
  }
`);
const Remove = graphql(`
  mutation RemoveDocument($id: ID!) {
    removeDocument(id: $id) {
      id
    }
  }
`);

type Document = ResultOf<typeof Documents>['documents'][number];

const PATH = '/workspace/documents';
const OPENING_LENGTH = 200;
const COLUMNS: TableColumn<Document>[] = [
  {
    title: 'Title',
    kind: 'wide',
    cell: ({ id, title }) => <RecordLink to={`${PATH}/${id}`}>{title}</RecordLink>,
  },
  { title: 'Begins', kind: 'extra dim', cell: ({ text }) => text.slice(0, OPENING_LENGTH) },
];

function DocumentFields({ of }: { of?: Document }): ReactNode {
  return (
    <>
      <Field name="title" label="Title" required autoFocus initial={of?.title} />
      <LongField name="text" label="Text" rows={14} required initial={of?.text} />
    </>
  );
}

async function save(values: FormValues, id?: string): Promise<string> {
  const input = { id, title: values.text('title'), text: values.text('text') };
  return (await write(Save, { input })).saveDocument.id;
}

function DocumentPanel({ of }: { of: Document }): ReactNode {
  const { id, title, text } = of;
  const edit = (): void =>
    openDialog({
      title: 'Edit the document',
      submit: 'Save',
      wide: true,
      fields: <DocumentFields of={of} />,
      action: (values) => save(values, id),
    });
  const remove = (): void =>
    askFirst('Remove', `Missions will no longer read “${title}”.`, () => write(Remove, { id }));
  return (
    <Section
      title={title}
      actions={
        <>
          <RowAction run={remove}>Remove</RowAction>
          <Action run={edit}>Edit</Action>
        </>
      }
    >
      <div className="prose">{text}</div>
    </Section>
  );
}

export default function DocumentsScreen(): ReactNode {
  const all = useData(Documents, {}, onTopics('document'));
  const list = (selectedId?: string): ReactNode => (
    <Loaded from={all}>
      {({ documents }) =>
        documents.length === 0 ? (
          <Empty title="No documents yet">
            Paste in bulletins and notes. Research that is given no sources reads these.
          </Empty>
        ) : (
          <DataTable rows={documents} columns={COLUMNS} selectedId={selectedId} />
        )
      }
    </Loaded>
  );
  const panel = (id: string): ReactNode => {
    const found = all.data?.documents.find((one) => one.id === id);
    return found && <DocumentPanel of={found} />;
  };
  const form = (show: (id: string) => Promise<void>): ReactNode => (
    <Section title="New document">
      <Form submit="Add the document" action={async (values) => show(await save(values))}>
        <DocumentFields />
      </Form>
    </Section>
  );
  return (
    <Records
      title="Workspace"
      path={PATH}
      toolbar={<WorkspaceTabs />}
      list={list}
      panel={panel}
      add={{ title: 'New document', permission: 'workflows:run', form }}
    />
  );
}
