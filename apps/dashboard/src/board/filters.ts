import type { Enum } from '../api/graphql.js';
import type { JobCard } from '../api/job-card.js';
import { phone } from '../kit/format.js';

export const LANES: { title: string; statuses: Enum<'WorkOrderStatus'>[] }[] = [
  { title: 'Checked in', statuses: ['intake', 'diagnosis'] },
  { title: 'Estimating', statuses: ['estimating'] },
  { title: 'Awaiting approval', statuses: ['awaiting_approval'] },
  { title: 'Ready for work', statuses: ['approved', 'parts_ordered', 'scheduled'] },
  { title: 'In progress', statuses: ['in_progress'] },
];

export const UNASSIGNED = 'nobody';

export interface Filters {
  q?: string;
  status?: string;
  technician?: string;
}

function textOf({ number, complaint, customer, asset }: JobCard): string {
  const numbers = customer.phone && `${customer.phone} ${phone(customer.phone)}`;
  return [`#${number}`, complaint, customer.name, numbers, ...Object.values(asset)]
    .join(' ')
    .toLowerCase();
}

export function filterJobs(jobs: JobCard[], { q, status, technician }: Filters): JobCard[] {
  const words = q?.toLowerCase().match(/\S+/g) ?? [];
  return jobs
    .filter((job) => !status || job.status === status)
    .filter((job) => !technician || (job.technician?.id ?? UNASSIGNED) === technician)
    .filter((job) => words.every((word) => textOf(job).includes(word)));
}
