import type { ReactNode } from 'react';
import { type Brief, whenDue } from '../../ui/customer-results.js';
import { Header, ToolButton } from './elements.js';
import { label, useFormat } from './format.js';

export function BriefCard({
  data: { cases, orders, followUps, maintenance },
}: {
  data: Brief;
}): ReactNode {
  const { day } = useFormat();
  const isEmpty = [cases, orders, followUps, maintenance].flat().length === 0;
  return (
    <>
      <Header
        kicker="Your brief"
        title={isEmpty ? 'Nothing needs attention' : 'What needs attention'}
      />
      <ul className="rows">
        {cases.map(({ caseId, title, status }) => (
          <li key={caseId}>
            <b>{title}</b>
            <ToolButton primary tool="get_case" args={{ caseId }}>
              {status === 'verify_fix' ? 'Fit the part' : 'Open'}
            </ToolButton>
          </li>
        ))}
        {orders.map(({ repairNumber, partName, status, expectedOn }) => (
          <li key={repairNumber}>
            <b>{partName}</b>
            <span className="quiet">{expectedOn && day(expectedOn)}</span>
            <span className="badge">{label(status)}</span>
          </li>
        ))}
        {followUps.map(({ note, dueOn }) => (
          <li key={dueOn + note}>
            <b>{note}</b>
            <span className="quiet">{day(dueOn)}</span>
          </li>
        ))}
        {maintenance.map((task) => (
          <li key={task.id}>
            <b>
              {task.name} <span className="quiet">{task.assetName}</span>
            </b>
            <span className={task.state === 'overdue' ? 'warning' : 'quiet'}>
              {label(task.state)}: {whenDue(task, day)}
            </span>
            <ToolButton tool="complete_maintenance_task" args={{ task: task.id }}>
              Done
            </ToolButton>
          </li>
        ))}
      </ul>
    </>
  );
}
