import type { ReactNode } from 'react';
import { type Intake, REQUEST_KINDS } from '../../ui/customer-results.js';
import { Alarm, Facts, Header, ToolButton } from './elements.js';
import { label, useFormat } from './format.js';

export function RequestCard({
  data: { request, safety, warranty, offeredSlot },
}: {
  data: Intake;
}): ReactNode {
  const { span } = useFormat();
  return (
    <>
      <Header
        kicker={request.assetName ?? 'Your request'}
        title={REQUEST_KINDS[request.kind]}
        aside={<span className="badge">{label(request.status)}</span>}
      />
      <Alarm safety={safety} />
      <p className="prose">{request.description}</p>
      <Facts
        facts={{
          Reference: request.reference,
          Where: request.location,
          Warranty:
            warranty && `${warranty.covered ? 'Covered' : 'Not covered'}: ${warranty.reason}`,
          Booked: request.appointment && span(request.appointment),
          'The shop says': request.update,
        }}
      />
      <footer>
        {offeredSlot && (
          <ToolButton
            primary
            tool="book_service_slot"
            args={{ request: request.id, start: offeredSlot.start }}
          >
            Book {span(offeredSlot)}
          </ToolButton>
        )}
        <ToolButton tool="get_service_request" args={{ request: request.id }}>
          Check again
        </ToolButton>
      </footer>
    </>
  );
}
