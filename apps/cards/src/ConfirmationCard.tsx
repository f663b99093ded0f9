import type { ReactNode } from 'react';
import { Header, ToolButton } from './elements.js';

interface Confirmation {
  summary: string;
  confirmationToken?: string;
  awaitingApproval?: boolean;
  workOrderNumber?: string;
}

export function ConfirmationCard({ data }: { data: Confirmation }): ReactNode {
  const { summary, confirmationToken, workOrderNumber } = data;
  const outcome = data.awaitingApproval ? 'Waiting for approval' : 'What happened';
  return (
    <>
      <Header
        kicker={workOrderNumber ? `Work order ${workOrderNumber}` : 'Request'}
        title={confirmationToken ? 'Confirm this?' : outcome}
        aside={confirmationToken && <span className="badge">Nothing is done yet</span>}
      />
      <p className="summary">{summary}</p>
      <footer>
        {confirmationToken && (
          <>
            <ToolButton primary tool="confirm_transaction" args={{ confirmationToken }}>
              Confirm
            </ToolButton>
            <ToolButton tool="cancel_transaction" args={{ confirmationToken }}>
              Cancel
            </ToolButton>
          </>
        )}
        {!confirmationToken && workOrderNumber && (
          <ToolButton tool="get_job_status" args={{ workOrder: workOrderNumber }}>
            Job status
          </ToolButton>
        )}
      </footer>
    </>
  );
}
