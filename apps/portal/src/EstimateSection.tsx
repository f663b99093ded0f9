import type { ReactNode } from 'react';
import type { Estimate, RepairApi } from './api.js';
import { DecisionForm } from './DecisionForm.js';
import { Download } from './Download.js';
import { Figure, Sum } from './Figures.js';
import { useFormat } from './format.js';
import { JobPanel } from './JobPanel.js';

interface Props {
  estimate: Estimate;
  api: RepairApi;
  reload: () => void;
}

export function EstimateSection({ estimate, api, reload }: Props): ReactNode {
  function showTheRecord(): void {
    reload();
    document.getElementById('estimate')?.focus();
  }

  return (
    <section className="stack">
      <h2 id="estimate" tabIndex={-1}>
        Estimate
      </h2>
      {estimate.canDecide ? (
        <DecisionForm
          key={estimate.decisions.length}
          estimate={estimate}
          api={api}
          onDecided={showTheRecord}
        />
      ) : (
        <Record estimate={estimate} />
      )}
      <Download api={api} document="estimate" number={estimate.repairNumber} />
    </section>
  );
}

function Record({ estimate }: { estimate: Estimate }): ReactNode {
  const { moment } = useFormat();
  const last = estimate.decisions.at(-1);
  return (
    <>
      {estimate.beingRevised && (
        <p className="panel">The shop is revising this estimate, and will send you the new one.</p>
      )}
      {last && (
        <div role="status" className="panel">
          <strong>The shop has your answer</strong>
          <dl>
            <Figure name="You approved" cents={last.approvedTotalCents} strong />
          </dl>
          <p className="quiet">
            {last.decidedBy}, {moment(last.createdAt)}. To change it, call the shop.
          </p>
        </div>
      )}
      {estimate.jobs.map((job) => (
        <JobPanel key={job.id} job={job} />
      ))}
      {!last && (
        <div className="panel">
          <Sum totals={estimate} name="Total" />
        </div>
      )}
    </>
  );
}
