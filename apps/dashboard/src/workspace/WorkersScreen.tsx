import type { ReactNode } from 'react';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { label } from '../kit/format.js';
import { Column, Item, Items, Page, Section } from '../kit/layout.js';
import { TextLink } from '../kit/links.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { WorkspaceTabs } from './WorkspaceTabs.js';

const Workforce = graphql(`
  query Workforce {
    workforce: workers {
      queues {
        role
        waiting
      }
      workers {
        name
        role
        status
        doing
        runId
      }
    }
  }
`);

export default function WorkersScreen(): ReactNode {
  return (
    <Page title="Workspace" toolbar={<WorkspaceTabs />}>
      <Loaded from={useData(Workforce, {}, onTopics('run'))}>
        {({ workforce: { queues, workers } }) => (
          <Column>
            {queues.map(({ role, waiting }) => (
              <Section key={role} title={`${label(role)}s`} hint={`${waiting} waiting`}>
                <Items>
                  {workers
                    .filter((worker) => worker.role === role)
                    .map(({ name, status, doing, runId }, place) => (
                      <Item
                        key={place}
                        title={name}
                        detail={
                          runId && <TextLink to={`/workspace/runs/${runId}`}>{doing}</TextLink>
                        }
                      >
                        <Tag state={status} />
                      </Item>
                    ))}
                </Items>
              </Section>
            ))}
          </Column>
        )}
      </Loaded>
    </Page>
  );
}
