import { ActionIcon, CloseButton, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action, RowAction } from '../kit/Action.js';
import { date, label } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import {
  addPerson,
  deactivate,
  editPerson,
  grantRole,
  invite,
  People,
  type Person,
  revokeRole,
  setPin,
} from './person-dialogs.js';

const Reactivate = graphql(`
  mutation Reactivate($id: ID!) {
    reactivateStaffMember(id: $id) {
      id
    }
  }
`);

export default function PeoplePage(): ReactNode {
  return (
    <Section
      title="People"
      actions={
        <Action run={addPerson} variant="filled">
          Add a person
        </Action>
      }
    >
      <Loaded from={useData(People, {}, onTopics('staff', 'role'))}>
        {({ staffMembers }) => (
          <Items>
            {staffMembers.map((person) => (
              <Item
                key={person.id}
                title={<span className="strong">{person.name}</span>}
                detail={person.email ?? 'Tablet only'}
              >
                {person.active ? (
                  <Controls person={person} />
                ) : (
                  <>
                    <Tag state="deactivated" />
                    <RowAction run={() => write(Reactivate, { id: person.id })}>
                      Reactivate
                    </RowAction>
                  </>
                )}
              </Item>
            ))}
          </Items>
        )}
      </Loaded>
    </Section>
  );
}

function Controls({ person }: { person: Person }): ReactNode {
  return (
    <>
      {person.grants.map(({ role, endsAt }) => (
        <Tag key={role} state={endsAt ? 'pending' : 'working'}>
          {label(role)}
          {endsAt && ` until ${date(endsAt)}`}
          <CloseButton
            size="xs"
            mr={-6}
            aria-label={`Revoke ${label(role)} from ${person.name}`}
            onClick={() => revokeRole(person, role)}
          />
        </Tag>
      ))}
      <RowAction aria-label={`Grant a role to ${person.name}`} run={() => grantRole(person)}>
        Grant a role
      </RowAction>
      <Menu position="bottom-end" shadow="md" returnFocus={false}>
        <Menu.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            size="sm"
            aria-label={`More for ${person.name}`}
          >
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => editPerson(person)}>Edit name and email</Menu.Item>
          {person.email && <Menu.Item onClick={() => invite(person)}>Invite</Menu.Item>}
          <Menu.Item onClick={() => setPin(person)}>Set a tablet PIN</Menu.Item>
          <Menu.Item onClick={() => deactivate(person)}>Deactivate</Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
