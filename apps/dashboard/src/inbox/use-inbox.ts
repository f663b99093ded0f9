import { graphql, type ResultOf } from '../api/graphql.js';
import { type Loading, onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { OrderFields } from '../orders/order-fields.js';

const InboxQuery = graphql(
  `
    query Inbox($seesMessages: Boolean!, $seesRuns: Boolean!) {
      runs(status: awaiting_approval, limit: 50) @include(if: $seesRuns) {
        items {
          id
          goal
          initiatorName
          createdAt
        }
      }
      spendingRequests(waiting: true, limit: 200) {
        items {
          id
          summary
          spendCents
          askedBy
          askedAt
          expiresAt
          canDecide
          workOrderNumber
        }
      }
      purchaseOrders(status: [to_phone, unclear], limit: 50) {
        items {
          ...OrderFields
        }
      }
      unhandledMessages(limit: 200) @include(if: $seesMessages) {
        items {
          id
          subject
          body
          address
          status
          problem
          createdAt
          customer {
            name
            phone
          }
          workOrder {
            number
          }
        }
      }
    }
  `,
  [OrderFields],
);

export type Inbox = ResultOf<typeof InboxQuery>;

export function useInbox(): Loading<Inbox> {
  return useData(
    InboxQuery,
    { seesMessages: can('customers:read'), seesRuns: can('workflows:run') },
    onTopics('confirmation', 'order', 'approval', 'message', 'work_order', 'limit', 'run'),
  );
}

export function sizeOf(inbox: Inbox): number {
  return Object.values(inbox).reduce((sum, page) => sum + (page?.items.length ?? 0), 0);
}
