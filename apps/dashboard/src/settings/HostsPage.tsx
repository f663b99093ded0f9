import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { RowAction } from '../kit/Action.js';
import { Pager } from '../kit/DataTable.js';
import { askFirst } from '../kit/dialogs.js';
import { joined, lastUsed } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { useUrlState } from '../kit/url-state.js';
import { ApiTokens } from './ApiTokens.js';
import { OauthClients } from './OauthClients.js';

const Hosts = graphql(`
  query LinkedHosts($cursor: ID) {
    linkedHosts(cursor: $cursor) {
      nextCursor
      items {
        id
        name
        person
        endpoint
        lastUsedAt
      }
    }
  }
`);
const Unlink = graphql(`
  mutation UnlinkHost($id: ID!) {
    revokeLinkedHost(id: $id)
  }
`);

export default function HostsPage(): ReactNode {
  const [{ cursor }] = useUrlState();
  return (
    <>
      <Section title="Linked hosts" hint="Assistants that act for a person">
        <Loaded from={useData(Hosts, { cursor }, onTopics('host', 'client'))}>
          {({ linkedHosts: { items, nextCursor } }) => (
            <>
              <Items
                empty={`None yet. Give an MCP host ${location.origin}/mcp, and it will ask you to sign in.`}
              >
                {items.map(({ id, name, person, endpoint, lastUsedAt }) => (
                  <Item
                    key={id}
                    title={name}
                    detail={joined(person, endpoint, lastUsed(lastUsedAt))}
                  >
                    <RowAction
                      run={() =>
                        askFirst('Unlink', `${name} can no longer act for ${person}.`, () =>
                          write(Unlink, { id }),
                        )
                      }
                    >
                      Unlink
                    </RowAction>
                  </Item>
                ))}
              </Items>
              <Pager next={nextCursor} />
            </>
          )}
        </Loaded>
      </Section>
      {can('people:manage') && (
        <>
          <ApiTokens />
          <OauthClients />
        </>
      )}
    </>
  );
}
