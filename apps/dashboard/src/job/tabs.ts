import type { FunctionComponent } from 'react';
import { Bookings } from './Bookings.js';
import { Comparison } from './Comparison.js';
import { Consent } from './Consent.js';
import { Estimate } from './Estimate.js';
import { Findings } from './Findings.js';
import { Messages } from './Messages.js';
import { Revisions } from './Revisions.js';
import { Timeline } from './Timeline.js';
import type { Job, JobProps } from './use-job.js';

export interface Tab {
  /** Its `tab` in the address. The first has none. */
  name?: string;
  title: string;
  permission?: string;
  count?: (job: Job) => number | undefined;
  sections: FunctionComponent<JobProps>[];
}

export const TABS: Tab[] = [
  { title: 'Repair', sections: [Findings, Estimate, Consent, Bookings] },
  { name: 'parts', title: 'Compare parts', sections: [Comparison] },
  {
    name: 'revisions',
    title: 'Revisions',
    count: (job) => job.estimate?.revision,
    sections: [Revisions],
  },
  {
    name: 'messages',
    title: 'Messages',
    count: (job) => job.messages.length,
    sections: [Messages],
  },
  { name: 'timeline', title: 'Timeline', sections: [Timeline] },
];
