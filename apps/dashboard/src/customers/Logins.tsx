import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, showOnce } from '../kit/dialogs.js';
import { date, dayAndTime, joined, label } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';

const LoginsQuery = graphql(`
  query CustomerLogins($customerId: ID!) {
    customerLogins(customerId: $customerId) {
      id
      label
      provider
      pairedAt
    }
  }
`);
const IssueCode = graphql(`
  mutation IssueCode($customerId: ID!) {
    issuePairingCode(customerId: $customerId) {
      code
      url
      expiresAt
    }
  }
`);
const Unlink = graphql(`
  mutation UnlinkLogin($id: ID!) {
    unlinkCustomerLogin(id: $id) {
      id
    }
  }
`);

/** The accounts through which a customer sees their own repairs. */
export function Logins({ customerId }: { customerId: string }): ReactNode {
  const logins = useData(LoginsQuery, { customerId }, onTopics('pairing', 'customer'));
  const mayEdit = can('customers:write');
  const issue = async (): Promise<void> => {
    const { code, url, expiresAt } = (await write(IssueCode, { customerId })).issuePairingCode;
    showOnce(
      'Pairing code',
      `Give it only to someone you know to be this customer. Expires: ${dayAndTime(expiresAt)}.`,
      { Code: code, Link: url },
    );
  };
  return (
    <Section
      title="Online access"
      actions={mayEdit && <Action run={issue}>Make a pairing code</Action>}
    >
      <Loaded from={logins}>
        {({ customerLogins }) => (
          <Items empty="No account is paired with this customer.">
            {customerLogins.map(({ id, label: name, provider, pairedAt }) => (
              <Item
                key={id}
                title={name}
                detail={joined(label(provider), pairedAt && date(pairedAt))}
              >
                {mayEdit && (
                  <RowAction
                    run={() =>
                      askFirst(
                        'Unlink',
                        `${name} will no longer see this customer’s repairs.`,
                        () => write(Unlink, { id }),
                      )
                    }
                  >
                    Unlink
                  </RowAction>
                )}
              </Item>
            ))}
          </Items>
        )}
      </Loaded>
    </Section>
  );
}
