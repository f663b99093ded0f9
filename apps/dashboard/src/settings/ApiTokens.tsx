import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { type Enum, graphql } from '../api/graphql.js';
import { useStaff } from '../api/staff.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, openDialog, showOnce } from '../kit/dialogs.js';
import { Checks, Choice, Field, Row } from '../kit/fields.js';
import { date, joined, lastUsed } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { instantOf } from '../kit/shop-time.js';
import { Loaded } from '../kit/states.js';

const Tokens = graphql(`
  query ApiTokens {
    apiTokens {
      id
      name
      staffId
      readOnly
      toolsets
      expiresAt
      lastUsedAt
    }
  }
`);
const Create = graphql(`
  mutation CreateToken($input: CreateApiTokenInput!) {
    createApiToken(input: $input) {
      token
    }
  }
`);
const Revoke = graphql(`
  mutation RevokeToken($id: ID!) {
    revokeApiToken(id: $id) {
      id
    }
  }
`);

const TOOLSETS: Enum<'Toolset'>[] = ['repair', 'floor', 'reports', 'automation'];

export function ApiTokens(): ReactNode {
  const staff = useStaff();
  const create = (): void =>
    openDialog({
      title: 'New API token',
      submit: 'Make the token',
      fields: (
        <>
          <Field name="name" label="Name" placeholder="Bay 2 speaker" required />
          <Row>
            <Choice name="staff" label="Acts as" options={staff} />
            <Field name="lastDay" label="Last day" type="date" />
          </Row>
          <Checks
            name="toolsets"
            label="Only these toolsets"
            description="With any of them, the token works only for MCP"
            options={TOOLSETS}
          />
          <Checkbox name="readOnly" label="Read only" />
        </>
      ),
      action: async (values) => {
        const lastDay = values.optional('lastDay');
        const toolsets = values.all<Enum<'Toolset'>>('toolsets');
        const input = {
          name: values.text('name'),
          staffId: values.text('staff'),
          readOnly: values.checked('readOnly'),
          toolsets: toolsets.length > 0 ? toolsets : undefined,
          expiresAt: lastDay && instantOf(`${lastDay}T23:59:59`),
        };
        const { token } = (await write(Create, { input })).createApiToken;
        showOnce('Your API token', 'Copy it now. It is never shown again.', { Token: token });
      },
    });
  return (
    <Section
      title="API tokens"
      hint="For a script, or a host that can’t sign in"
      actions={<Action run={create}>New token</Action>}
    >
      <Loaded from={useData(Tokens, {}, onTopics('token', 'staff'))}>
        {({ apiTokens }) => (
          <Items empty="None yet.">
            {apiTokens.map(({ id, name, staffId, readOnly, toolsets, expiresAt, lastUsedAt }) => (
              <Item
                key={id}
                title={name}
                detail={joined(
                  staffId ? staff.find((person) => person.id === staffId)?.name : 'A customer',
                  readOnly && 'Read only',
                  toolsets.join(', '),
                  expiresAt && `Until ${date(expiresAt)}`,
                  lastUsed(lastUsedAt),
                )}
              >
                <RowAction
                  aria-label={`Revoke ${name}`}
                  run={() =>
                    askFirst('Revoke', `Whatever uses “${name}” stops working at once.`, () =>
                      write(Revoke, { id }),
                    )
                  }
                >
                  Revoke
                </RowAction>
              </Item>
            ))}
          </Items>
        )}
      </Loaded>
    </Section>
  );
}
