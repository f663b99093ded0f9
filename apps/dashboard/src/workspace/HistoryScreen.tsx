import { Checkbox } from '@mantine/core';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action } from '../kit/Action.js';
import { DataTable, Pager, type TableColumn } from '../kit/DataTable.js';
import { Filter } from '../kit/Filter.js';
import { dayAndTime } from '../kit/format.js';
import { Page } from '../kit/layout.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { type Run, Runs } from './operations.js';
import { WorkspaceTabs } from './WorkspaceTabs.js';

const STATUSES: Run['status'][] = [
  'awaiting_approval',
  'running',
  'completed',
  'partial',
  'failed',
  'cancelled',
];

const COLUMNS: TableColumn<ResultOf<typeof Runs>['runs']['items'][number]>[] = [
  { title: 'Pick', cell: ({ id, goal }) => <Pick id={id} goal={goal} /> },
  {
    title: 'Goal',
    kind: 'wide',
    cell: ({ id, goal }) => (
      <Link to={`/workspace/runs/${id}`} className="row-link strong">
        {goal}
      </Link>
    ),
  },
  { title: 'Result', kind: 'extra dim', cell: ({ result }) => result?.headline },
  { title: 'Status', cell: ({ status }) => <Tag state={status} /> },
  { title: 'By', kind: 'extra', cell: ({ initiatorName }) => initiatorName },
  { title: 'Started', kind: 'extra figure dim', cell: ({ createdAt }) => dayAndTime(createdAt) },
];

/** The last two that were ticked are kept in the address. */
function Pick({ id, goal }: { id: string; goal: string }): ReactNode {
  const [{ left, right }, change] = useUrlState();
  const isPicked = id === left || id === right;
  const other = id === right ? left : (right ?? left);
  return (
    <Checkbox
      size="xs"
      aria-label={`Compare: ${goal}`}
      style={{ position: 'relative', zIndex: 1 }}
      checked={isPicked}
      onChange={() =>
        change({ left: other === id ? undefined : other, right: isPicked ? undefined : id })
      }
    />
  );
}

export default function HistoryScreen(): ReactNode {
  const [{ status, cursor, left, right }] = useUrlState();
  const navigate = useNavigate();
  const runs = useData(
    Runs,
    { status: STATUSES.find((one) => one === status), cursor },
    onTopics('run'),
  );
  return (
    <Page
      title="Workspace"
      actions={
        <Action
          disabled={!left || !right}
          run={() => navigate({ to: '/workspace/compare', search: { left, right } })}
        >
          Compare two
        </Action>
      }
      toolbar={
        <>
          <WorkspaceTabs />
          <Filter name="status" label="Status" none="Every status" options={STATUSES} />
        </>
      }
    >
      <Loaded from={runs}>
        {({ runs: { items, nextCursor } }) =>
          items.length === 0 ? (
            <Empty title={status ? 'No run matches' : 'Nothing has run yet'}>
              Each run is kept here with its result and proofs.
            </Empty>
          ) : (
            <div className="scroll">
              <DataTable rows={items} columns={COLUMNS} />
              <Pager next={nextCursor} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
