import type { ReactNode } from 'react';
import { can } from '../api/viewer.js';
import { vehicle } from '../kit/format.js';
import { Page } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tabs, useTab } from '../kit/Tabs.js';
import { Tag } from '../kit/Tag.js';
import { usePathParts } from '../kit/url-state.js';
import './job.css';
import { JobActions } from './JobActions.js';
import { JobFacts } from './JobFacts.js';
import { TABS } from './tabs.js';
import { useJob } from './use-job.js';

const BOARD = { title: 'Jobs', to: '/' };

export default function JobScreen(): ReactNode {
  const { number = '' } = usePathParts();
  return <JobPage key={number} number={number} />;
}

function JobPage({ number }: { number: string }): ReactNode {
  const loading = useJob(number);
  const tabs = TABS.filter(({ permission }) => can(permission));
  const shown = useTab(tabs);
  const job = loading.data?.workOrder;
  if (!job)
    return (
      <Page title={number} parent={BOARD}>
        <Loaded from={loading}>{() => null}</Loaded>
      </Page>
    );

  const toolbar = (
    <Tabs label="Work order" tabs={tabs.map((tab) => ({ ...tab, count: tab.count?.(job) }))} />
  );
  return (
    <Page
      title={`${job.number} ${vehicle(job.asset)}`}
      parent={BOARD}
      badge={<Tag state={job.status} />}
      actions={<JobActions job={job} />}
      toolbar={toolbar}
    >
      <div className="job">
        <div className="job-sections">
          <div className="column">
            {shown?.sections.map((Section, index) => (
              <Section key={`${shown.title} ${index}`} job={job} />
            ))}
          </div>
        </div>
        <JobFacts job={job} />
      </div>
    </Page>
  );
}
