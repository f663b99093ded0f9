import { Link } from '@tanstack/react-router';
import { memo, type ReactNode } from 'react';
import type { JobCard } from '../api/job-card.js';
import { now } from '../api/viewer.js';
import { useRunningClocks } from '../floor/RunningClock.js';
import { age, dayAndTime, joined, label, money, vehicle } from '../kit/format.js';
import { Initials, toneOf } from '../kit/Tag.js';
import { LANES } from './filters.js';

// A booking moves a job along the board, whether or not its customer has answered.
const APPROVED = ['approved', 'partly_approved'];

export function Lanes({ jobs }: { jobs: JobCard[] }): ReactNode {
  const clocks = useRunningClocks();
  const workerOn = ({ number }: JobCard): string | undefined =>
    clocks.find(({ workOrderNumber }) => workOrderNumber === number)?.technicianName;
  return (
    <div className="lanes">
      {LANES.map(({ title, statuses }) => {
        const inLane = jobs.filter((job) => statuses.includes(job.status));
        return (
          <section key={title} className="lane" aria-label={title}>
            <h2>
              <span className="dot" data-tone={toneOf(statuses[0] ?? '')} />
              {title}
              <span className="dim">{inLane.length}</span>
            </h2>
            <div className="lane-cards">
              {inLane.map((job) => (
                <Card
                  key={job.id}
                  job={job}
                  worker={workerOn(job)}
                  showsStatus={statuses.length > 1}
                />
              ))}
            </div>
          </section>
        );
      })}
    </div>
  );
}

const Card = memo(function Card({
  job,
  worker,
  showsStatus,
}: {
  job: JobCard;
  worker?: string;
  showsStatus: boolean;
}): ReactNode {
  const finding = job.findings.at(-1)?.text;
  const booking = job.appointments.find(({ end }) => new Date(end) > now());
  return (
    <Link to={`/jobs/${job.number}`} className="card" data-job>
      <div className="card-row dim">
        <span className="clipped">{joined(job.number, showsStatus && label(job.status))}</span>
        <time dateTime={job.createdAt} title={`Opened ${dayAndTime(job.createdAt)}`}>
          {age(job.createdAt)}
        </time>
      </div>
      <div className="strong clipped">{vehicle(job.asset)}</div>
      <div className="card-text">{job.complaint}</div>
      {finding && (
        <div className="card-finding">
          <div className="card-text">{finding}</div>
        </div>
      )}
      {worker && (
        <div className="card-row dim">
          <span className="clipped">{worker} is on the clock</span>
          <span className="dot" data-tone="good" />
        </div>
      )}
      {job.status === 'scheduled' && job.estimate && !APPROVED.includes(job.approval.status) && (
        <div className="card-row dim">
          <span className="clipped">Not approved</span>
          <span className="dot" data-tone="waiting" />
        </div>
      )}
      {booking && (
        <div className="card-row dim">
          <span className="clipped">{joined(booking.bay.name, dayAndTime(booking.start))}</span>
        </div>
      )}
      <div className="card-row card-foot">
        <span className="dim clipped">{job.customer.name}</span>
        {job.estimate && <span className="figure">{money(job.estimate.totalCents)}</span>}
        {job.technician && <Initials name={job.technician.name} />}
      </div>
    </Link>
  );
});
