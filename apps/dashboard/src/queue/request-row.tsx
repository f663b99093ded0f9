import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../api/graphql.js';
import { Tag } from '../kit/Tag.js';

export const RequestRow = graphql(`
  fragment RequestRow on ServiceRequest {
    id
    reference
    kind
    status
    urgency
    hazard
    overdue
    description
    createdAt
    customer {
      id
      name
    }
  }
`);

export type Request = ResultOf<typeof RequestRow>;

/** Why it can't wait, if it can't. */
export function RequestTags({ of: { hazard, urgency, overdue } }: { of: Request }): ReactNode {
  if (hazard) return <Tag state="urgent">Hazard</Tag>;
  if (urgency === 'urgent') return <Tag state="urgent" />;
  return overdue && <Tag state="overdue" />;
}
