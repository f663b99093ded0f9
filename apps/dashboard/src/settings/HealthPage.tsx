import type { ReactNode } from 'react';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';

const Health = graphql(`
  query ServerHealth {
    serverHealth {
      name
      title
      state
      detail
    }
  }
`);

export default function HealthPage(): ReactNode {
  return (
    <Section title="Server health" hint="What is urgent also waits in your inbox">
      <Loaded from={useData(Health, {}, onTopics('integration', 'message'))}>
        {({ serverHealth }) => (
          <Items>
            {serverHealth.map(({ name, title, state, detail }) => (
              <Item key={name} title={<span className="strong">{title}</span>} detail={detail}>
                <Tag state={state} />
              </Item>
            ))}
          </Items>
        )}
      </Loaded>
    </Section>
  );
}
