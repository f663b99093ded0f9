import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { tell } from './Action.js';
import { openDialog } from './dialogs.js';

export const PreparedFields = graphql(`
  fragment PreparedFields on PreparedTransaction {
    confirmationToken
    summary
  }
`);
const Confirm = graphql(`
  mutation Confirm($token: String!) {
    confirmTransaction(confirmationToken: $token) {
      summary
    }
  }
`);
const Withdraw = graphql(`
  mutation Withdraw($token: String!) {
    cancelTransaction(confirmationToken: $token) {
      summary
    }
  }
`);

/** Shows what the server prepared, in the server's words, and does nothing until a person agrees. */
export function askToConfirm(
  title: string,
  { confirmationToken: token, summary }: ResultOf<typeof PreparedFields>,
  details?: ReactNode,
): void {
  openDialog({
    title,
    lead: summary,
    fields: details,
    wide: Boolean(details),
    submit: 'Confirm',
    action: async () => tell((await write(Confirm, { token })).confirmTransaction.summary),
    // If this fails, the token still expires by itself.
    onCancel: () => void write(Withdraw, { token }).catch(() => undefined),
  });
}
