import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { graphql } from '../api/graphql.js';
import { type JobCard, JobCardFields } from '../api/job-card.js';
import { onTopics, useData } from '../api/use-data.js';
import { DataTable, Pager, type TableColumn } from '../kit/DataTable.js';
import { age, date, money, vehicle } from '../kit/format.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { UNASSIGNED } from './filters.js';

const Closed = graphql(
  `
    query ClosedJobs($query: String, $technicianId: ID, $cursor: ID) {
      workOrders(open: false, query: $query, technicianId: $technicianId, cursor: $cursor) {
        items {
          ...JobCardFields
        }
        nextCursor
      }
    }
  `,
  [JobCardFields],
);

const COLUMNS: TableColumn<JobCard>[] = [
  {
    title: 'Job',
    cell: ({ number }) => (
      <Link to={`/jobs/${number}`} className="row-link dim" data-job>
        {number}
      </Link>
    ),
  },
  {
    title: 'Vehicle',
    kind: 'wide',
    cell: (job) => (
      <>
        <span className="strong">{vehicle(job.asset)}</span>&ensp;
        <span className="dim">{job.complaint}</span>
      </>
    ),
  },
  { title: 'Customer', kind: 'extra', cell: (job) => job.customer.name },
  { title: 'Status', cell: (job) => <Tag state={job.status} /> },
  { title: 'Technician', kind: 'extra', cell: (job) => job.technician?.name },
  {
    title: 'Estimate',
    kind: 'figure extra',
    cell: (job) => job.estimate && money(job.estimate.totalCents),
  },
  {
    title: 'Opened',
    kind: 'figure extra dim',
    cell: (job) => (job.closedAt ? date : age)(job.createdAt),
  },
];

export function JobList({ jobs }: { jobs: JobCard[] }): ReactNode {
  return <DataTable rows={jobs} columns={COLUMNS} />;
}

/** There may be years of these, so the server filters and pages them. */
export function ClosedJobs(): ReactNode {
  const [{ q, technician, cursor }] = useUrlState();
  const technicianId = technician && technician !== UNASSIGNED ? technician : null;
  const closed = useData(Closed, { query: q, technicianId, cursor }, onTopics('work_order'));
  return (
    <Loaded from={closed}>
      {({ workOrders: { items, nextCursor } }) =>
        items.length === 0 ? (
          <Empty title="No closed job matches" />
        ) : (
          <div className="scroll">
            <JobList jobs={items} />
            <Pager next={nextCursor} />
          </div>
        )
      }
    </Loaded>
  );
}
