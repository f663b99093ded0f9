import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { useData } from '../api/use-data.js';
import { viewer } from '../api/viewer.js';
import { DataTable, type TableColumn } from '../kit/DataTable.js';
import { Filter } from '../kit/Filter.js';
import { Form } from '../kit/Form.js';
import { calendarDay, label } from '../kit/format.js';
import { Section } from '../kit/layout.js';
import { RecordLink, Records } from '../kit/records.js';
import { SearchBox } from '../kit/SearchBox.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { SaveTask, type Task, Tasks } from './operations.js';
import { TaskFields, taskFrom } from './task-fields.js';
import { TaskPanel } from './TaskPanel.js';
import { Urgency } from './Urgency.js';

const FILTERS: Record<string, (task: Task) => boolean> = {
  mine: ({ ownerId }) => ownerId === viewer().me.id,
  overdue: ({ overdue }) => overdue,
  critical: ({ critical }) => critical,
};

const COLUMNS: TableColumn<Task>[] = [
  { title: 'Urgency', cell: (task) => <Urgency of={task} /> },
  {
    title: 'Task',
    kind: 'wide',
    cell: ({ id, title }) => <RecordLink to={`/tasks/${id}`}>{title}</RecordLink>,
  },
  { title: 'From', kind: 'extra dim', cell: ({ source }) => label(source) },
  { title: 'Owner', kind: 'extra', cell: ({ ownerName }) => ownerName },
  {
    title: 'Due',
    kind: 'figure extra',
    cell: ({ dueOn, overdue }) =>
      dueOn &&
      (overdue ? <Tag state="overdue">Was due {calendarDay(dueOn)}</Tag> : calendarDay(dueOn)),
  },
];

export default function TasksScreen(): ReactNode {
  const [{ q = '', show = '' }] = useUrlState();
  const loading = useData(Tasks, {});
  const all = loading.data?.tasks.items ?? [];
  const shown = all.filter(
    (task) =>
      (FILTERS[show]?.(task) ?? true) && task.title.toLowerCase().includes(q.trim().toLowerCase()),
  );

  const list = (selectedId?: string): ReactNode => (
    <Loaded from={loading}>
      {({ tasks: { total } }) => (
        <>
          {shown.length === 0 ? (
            <Empty title={total === 0 ? 'Nothing to do' : 'No task matches'}>
              Unanswered estimates, late parts, overdue requests, unpaid invoices and cold leads
              become tasks by themselves.
            </Empty>
          ) : (
            <DataTable rows={shown} columns={COLUMNS} selectedId={selectedId} />
          )}
          {total > all.length && (
            <Empty title={`This covers the ${all.length} most urgent of ${total}`} />
          )}
        </>
      )}
    </Loaded>
  );
  const panel = (id: string): ReactNode => {
    const task = all.find((one) => one.id === id);
    return task && <TaskPanel task={task} all={all} />;
  };
  const form = (open: (id: string) => Promise<void>): ReactNode => (
    <Section title="New task">
      <Form
        submit="Add the task"
        action={async (values) =>
          open((await write(SaveTask, { input: taskFrom(values) })).saveTask.id)
        }
      >
        <TaskFields all={all} />
      </Form>
    </Section>
  );
  return (
    <Records
      title="Tasks"
      path="/tasks"
      toolbar={
        <>
          <SearchBox label="Filter tasks" />
          <Filter name="show" label="Show" none="All tasks" options={Object.keys(FILTERS)} />
        </>
      }
      list={list}
      panel={panel}
      add={{ title: 'New task', permission: 'tasks:work', form }}
    />
  );
}
