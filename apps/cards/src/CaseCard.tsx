import type { ReactNode } from 'react';
import { OUTCOMES, outcomesFor, type RepairCase, wayBackFrom } from '../../ui/customer-results.js';
import { Alarm, Facts, Header, ToolButton } from './elements.js';
import { label, useFormat } from './format.js';

const STATES: Record<string, string> = {
  triage: 'Checking',
  verify_fix: 'Ready to fit',
  escalated: 'With the shop',
};

export function CaseCard({ data }: { data: RepairCase }): ReactNode {
  const { caseId, status, step, results, diagnosis, order, requestReference } = data;
  const { day } = useFormat();
  const facts = {
    'Likely cause': diagnosis && label(diagnosis),
    Part: order && `${order.partName}: ${label(order.status).toLowerCase()}`,
    Expected: order?.expectedOn && day(order.expectedOn),
    Reference: requestReference,
  };
  return (
    <>
      <Header
        kicker={data.assetName ?? 'Guided checks'}
        title={data.title}
        aside={<span className="badge">{STATES[status] ?? label(status)}</span>}
      />
      <Alarm safety={data.safety} />
      {step?.safety && <p className="warning">{step.safety}</p>}
      {step && <p className="summary">{step.instruction}</p>}
      {Object.values(facts).some(Boolean) && <Facts facts={facts} />}
      <footer>
        {step &&
          outcomesFor(data).map((outcome) => (
            <ToolButton
              key={outcome}
              tool="report_step_result"
              args={{ caseId, stepId: step.stepId, outcome }}
            >
              {OUTCOMES[outcome]}
            </ToolButton>
          ))}
        {status === 'diagnosed' && (
          <ToolButton primary tool="find_parts" args={{ caseId }}>
            Show the parts
          </ToolButton>
        )}
        {wayBackFrom(data) && (
          <ToolButton tool="reopen_case" args={{ caseId }}>
            {wayBackFrom(data)}
          </ToolButton>
        )}
      </footer>
      {results.length > 0 && (
        <details>
          <summary>What you tried</summary>
          <ul className="rows">
            {results.map(({ stepId, instruction, outcome, observation }) => (
              <li key={stepId}>
                <span>{instruction}</span>
                <b>{observation ?? OUTCOMES[outcome]}</b>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
