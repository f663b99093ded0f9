import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, openDialog } from '../kit/dialogs.js';
import { Field } from '../kit/fields.js';
import { Facts, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';

const Profile = graphql(`
  query AmazonProfile {
    loginWithAmazon {
      clientId
      returnUrl
    }
  }
`);
const SetUp = graphql(`
  mutation SetUpAmazon($input: AmazonProfileInput!) {
    setUpLoginWithAmazon(input: $input) {
      clientId
    }
  }
`);
const SwitchOff = graphql(`
  mutation SwitchOffAmazon {
    switchOffLoginWithAmazon {
      clientId
    }
  }
`);

function setUp(clientId: string | null): void {
  openDialog({
    title: 'Login with Amazon',
    lead: 'Copy these from your security profile at Amazon.',
    submit: 'Save',
    fields: (
      <>
        <Field name="id" label="Client ID" required initial={clientId} />
        <Field
          name="secret"
          label="Client secret"
          type="password"
          autoComplete="new-password"
          required
        />
      </>
    ),
    action: (values) =>
      write(SetUp, { input: { clientId: values.text('id'), clientSecret: values.text('secret') } }),
  });
}

function switchOff(): void {
  askFirst('Switch off', 'Customers can no longer sign in with Amazon.', () =>
    write(SwitchOff, {}),
  );
}

export function AmazonLogin(): ReactNode {
  return (
    <Loaded from={useData(Profile, {}, onTopics('integration'))}>
      {({ loginWithAmazon: { clientId, returnUrl } }) => (
        <Section
          title="Login with Amazon"
          hint="For customers"
          actions={
            <>
              {clientId && <RowAction run={switchOff}>Switch off</RowAction>}
              <Action run={() => setUp(clientId)}>{clientId ? 'Change' : 'Set up'}</Action>
            </>
          }
        >
          <Facts of={{ 'Client ID': clientId ?? 'Not set up', 'Return URL': returnUrl }} />
        </Section>
      )}
    </Loaded>
  );
}
