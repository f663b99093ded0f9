import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { joined, label } from '../kit/format.js';

const Waiting = graphql(`
  query WaitingRequests {
    serviceRequests(open: true, limit: 99) {
      items {
        id
        kind
        status
        urgency
        hazard
        customer {
          name
        }
      }
    }
  }
`);

function useUrgent(): ResultOf<typeof Waiting>['serviceRequests']['items'] {
  const { data } = useData(
    Waiting,
    {},
    { ...onTopics('request', 'case'), pause: !can('front-desk:work') },
  );
  return data?.serviceRequests.items.filter(({ urgency }) => urgency === 'urgent') ?? [];
}

export function UrgentCount(): ReactNode {
  const { length } = useUrgent();
  return length > 0 && <span className="count alarm">{length} urgent</span>;
}

/** Above every screen, until someone takes the request up. */
export function UrgentBanner(): ReactNode {
  const [first, ...others] = useUrgent().filter(({ status }) => status === 'open');
  return (
    <div aria-live="assertive">
      {first && (
        <Link to={`/queue/${first.id}`} className="urgent-banner">
          {joined(
            first.hazard ? `Hazard: ${label(first.hazard)}` : `Urgent: ${label(first.kind)}`,
            first.customer.name,
            others.length > 0 && `${others.length} more waiting`,
          )}
        </Link>
      )}
    </div>
  );
}
