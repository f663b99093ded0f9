import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, openDialog } from '../kit/dialogs.js';
import { Field } from '../kit/fields.js';
import { phone } from '../kit/format.js';
import { Facts, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';

const Account = graphql(`
  query TwilioAccount {
    twilio {
      accountSid
      fromNumber
      repliesUrl
    }
  }
`);

const SetUp = graphql(`
  mutation SetUpTwilio($input: TwilioAccountInput!) {
    setUpTwilio(input: $input) {
      accountSid
    }
  }
`);

const SwitchOff = graphql(`
  mutation SwitchOffTwilio {
    switchOffTwilio {
      accountSid
    }
  }
`);

function setUp({ accountSid, fromNumber }: ResultOf<typeof Account>['twilio']): void {
  openDialog({
    title: 'Texts through Twilio',
    lead: 'Copy these from Twilio’s console. Then give the number the replies URL as its webhook, or replies and STOP won’t reach you.',
    submit: 'Save',
    fields: (
      <>
        <Field name="sid" label="Account SID" required initial={accountSid} />
        <Field
          name="token"
          label="Auth token"
          type="password"
          autoComplete="new-password"
          required
        />
        <Field name="number" label="Twilio phone number" type="tel" required initial={fromNumber} />
      </>
    ),
    action: (values) =>
      write(SetUp, {
        input: {
          accountSid: values.text('sid'),
          authToken: values.text('token'),
          fromNumber: values.text('number'),
        },
      }),
  });
}

function switchOff(): void {
  askFirst('Switch off', 'No text will be sent or received.', () => write(SwitchOff, {}));
}

export function TwilioAccount(): ReactNode {
  return (
    <Loaded from={useData(Account, {}, onTopics('integration'))}>
      {({ twilio }) => (
        <Section
          title="Texts"
          hint="Through Twilio"
          actions={
            <>
              {twilio.accountSid && <RowAction run={switchOff}>Switch off</RowAction>}
              <Action run={() => setUp(twilio)}>{twilio.accountSid ? 'Change' : 'Set up'}</Action>
            </>
          }
        >
          <Facts
            of={{
              'Account SID': twilio.accountSid ?? 'Not set up',
              Number: twilio.fromNumber && phone(twilio.fromNumber),
              'Replies URL': twilio.repliesUrl,
            }}
          />
        </Section>
      )}
    </Loaded>
  );
}
