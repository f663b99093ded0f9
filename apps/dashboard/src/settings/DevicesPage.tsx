import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { RowAction } from '../kit/Action.js';
import { Pager } from '../kit/DataTable.js';
import { askFirst } from '../kit/dialogs.js';
import { date, joined, lastUsed } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';

const Devices = graphql(`
  query Devices($cursor: ID, $seesTablets: Boolean!) {
    sessions(cursor: $cursor) {
      nextCursor
      items {
        id
        name
        current
        userAgent
        lastUsedAt
      }
    }
    tablets @include(if: $seesTablets) {
      id
      name
      createdAt
    }
  }
`);
const EndSession = graphql(`
  mutation EndSession($id: ID!) {
    revokeSession(id: $id)
  }
`);
const RevokeTablet = graphql(`
  mutation RevokeTablet($id: ID!) {
    revokeTablet(id: $id) {
      id
    }
  }
`);

export default function DevicesPage(): ReactNode {
  const [{ cursor }] = useUrlState();
  return (
    <Loaded
      from={useData(
        Devices,
        { cursor, seesTablets: can('people:manage') },
        onTopics('session', 'tablet'),
      )}
    >
      {({ sessions, tablets }) => (
        <>
          {tablets && (
            <Section title="Shop tablets" hint="Shared, with sign-in by PIN">
              <Items empty="None yet. On the tablet, sign in and open Password and PIN under your name.">
                {tablets.map(({ id, name, createdAt }) => (
                  <Item key={id} title={name} detail={`Since ${date(createdAt)}`}>
                    <RowAction
                      run={() =>
                        askFirst(
                          'Revoke',
                          `PINs stop working on ${name}, and whoever is using it is signed out.`,
                          () => write(RevokeTablet, { id }),
                        )
                      }
                    >
                      Revoke
                    </RowAction>
                  </Item>
                ))}
              </Items>
            </Section>
          )}
          <Section title="Signed in now">
            <Items empty="Nobody is signed in with a password or a PIN.">
              {sessions.items.map(({ id, name, current, userAgent, lastUsedAt }) => (
                <Item key={id} title={joined(name, lastUsed(lastUsedAt))} detail={userAgent}>
                  {current ? (
                    <Tag state="working">This browser</Tag>
                  ) : (
                    <RowAction run={() => write(EndSession, { id })}>Sign out</RowAction>
                  )}
                </Item>
              ))}
            </Items>
            <Pager next={sessions.nextCursor} />
          </Section>
        </>
      )}
    </Loaded>
  );
}
