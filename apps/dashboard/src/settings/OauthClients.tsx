import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, openDialog, showOnce } from '../kit/dialogs.js';
import { Field } from '../kit/fields.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';

const Clients = graphql(`
  query OauthClients {
    oauthClients {
      id
      name
      redirectUris
    }
  }
`);
const Create = graphql(`
  mutation CreateClient($input: CreateOauthClientInput!) {
    createOauthClient(input: $input) {
      clientId
      clientSecret
    }
  }
`);
const Delete = graphql(`
  mutation DeleteClient($id: ID!) {
    removeOauthClient(id: $id) {
      id
    }
  }
`);

function register(): void {
  openDialog({
    title: 'Register a host',
    submit: 'Register',
    fields: (
      <>
        <Field name="name" label="Name" required />
        <Textarea
          name="uris"
          label="Redirect addresses"
          description="One on each line"
          rows={3}
          required
          withAsterisk={false}
        />
      </>
    ),
    action: async (values) => {
      const input = { name: values.text('name'), redirectUris: values.text('uris').split(/\s+/) };
      const { clientId, clientSecret } = (await write(Create, { input })).createOauthClient;
      showOnce('Give these to the host', 'The secret is never shown again.', {
        'Client ID': clientId,
        'Client secret': clientSecret,
      });
    },
  });
}

export function OauthClients(): ReactNode {
  return (
    <Section
      title="Registered hosts"
      hint="For one that can’t register itself, such as Alexa+"
      actions={<Action run={register}>Register a host</Action>}
    >
      <Loaded from={useData(Clients, {}, onTopics('client'))}>
        {({ oauthClients }) => (
          <Items empty="None yet.">
            {oauthClients.map(({ id, name, redirectUris }) => (
              <Item key={id} title={name} detail={[id, ...redirectUris].join('\n')}>
                <RowAction
                  run={() =>
                    askFirst('Delete', `Everyone who linked through ${name} is unlinked.`, () =>
                      write(Delete, { id }),
                    )
                  }
                >
                  Delete
                </RowAction>
              </Item>
            ))}
          </Items>
        )}
      </Loaded>
    </Section>
  );
}
