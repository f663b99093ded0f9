import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { DataTable, type TableColumn } from '../kit/DataTable.js';
import { label } from '../kit/format.js';
import { Page } from '../kit/layout.js';
import { RecordLink } from '../kit/records.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { usePathParts, useUrlState } from '../kit/url-state.js';
import { CareTabs } from './CareTabs.js';
import { definitionOf, type Listed, Procedures } from './procedure.js';
import { ProcedureEditor } from './ProcedureEditor.js';
import { ProcedureActions, ProcedureView } from './ProcedureView.js';

const LIBRARY = { title: 'Procedures', to: '/care/procedures' };

const COLUMNS: TableColumn<Listed>[] = [
  {
    title: 'Procedure',
    kind: 'wide',
    cell: ({ key, title }) => <RecordLink to={`${LIBRARY.to}/${key}`}>{title}</RecordLink>,
  },
  { title: 'For', kind: 'extra dim', cell: ({ assetTypes }) => assetTypes.map(label).join(', ') },
  { title: 'Checks', kind: 'figure extra', cell: (listed) => definitionOf(listed).steps.length },
  { title: 'State', cell: (listed) => <State of={listed} /> },
];

function State({ of: { active, version } }: { of: Listed }): ReactNode {
  if (version === 0)
    return <Tag state="pending">{active ? 'To review' : 'Off until reviewed'}</Tag>;
  return active ? <Tag state="good">Version {version}</Tag> : <Tag state="not_in_use" />;
}

export default function ProceduresScreen(): ReactNode {
  const { id } = usePathParts();
  const [{ edit }] = useUrlState();
  const all = useData(Procedures, {}, onTopics('procedure'));
  const mayEdit = can('catalog:write');

  if (id === 'new' && mayEdit)
    return (
      <Page title="New procedure" parent={LIBRARY}>
        <ProcedureEditor />
      </Page>
    );
  if (id) {
    const listed = all.data?.procedures.find(({ key }) => key === id);
    const isEditing = edit && mayEdit;
    return (
      <Page
        title={listed?.title ?? 'Procedure'}
        parent={LIBRARY}
        badge={listed && <State of={listed} />}
        actions={listed && mayEdit && !isEditing && <ProcedureActions of={listed} />}
      >
        <Loaded from={all}>
          {() => {
            if (!listed) return <Empty title="There is no such procedure" />;
            return isEditing ? <ProcedureEditor of={listed} /> : <ProcedureView of={listed} />;
          }}
        </Loaded>
      </Page>
    );
  }
  const adder = (
    <Button
      component={Link}
      to={`${LIBRARY.to}/new`}
      size="xs"
      leftSection={<IconPlus size={14} />}
    >
      New procedure
    </Button>
  );
  return (
    <Page title="Care" toolbar={<CareTabs />} actions={mayEdit && adder}>
      <Loaded from={all}>
        {({ procedures }) => (
          <div className="scroll">
            {procedures.some(({ version }) => version === 0) && (
              <p className="caution" style={{ margin: 12 }}>
                The procedures that come with Bayline are model-written. Outside the demo, customers
                are not led through one until someone qualified has opened it and marked it
                reviewed.
              </p>
            )}
            <DataTable rows={procedures} columns={COLUMNS} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
