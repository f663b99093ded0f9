import type { ReactNode } from 'react';
import { type MaintenanceTask, whenDue } from '../../../ui/customer-results.js';
import { type Spoken, useCustomer } from '../customer.js';
import { useFormat } from '../format.js';
import { Tag } from '../Tag.js';
import { ToolForm } from '../ToolForm.js';

interface Props {
  task: MaintenanceTask;
  onDone: (answer: Spoken<object>) => void;
}

export function Maintenance({ task, onDone }: Props): ReactNode {
  const { day } = useFormat();
  const { toolsets } = useCustomer();
  return (
    <div className="panel">
      <div className="figure">
        <h3>{task.name}</h3>
        <Tag state={task.state} />
      </div>
      <p className="quiet">{[task.assetName, whenDue(task, day)].filter(Boolean).join(' · ')}</p>
      {toolsets.includes('care') && (
        <ToolForm
          tool="complete_maintenance_task"
          args={{ task: task.id }}
          action="I did this"
          onDone={onDone}
        />
      )}
    </div>
  );
}
