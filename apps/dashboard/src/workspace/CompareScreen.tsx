import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { onTopics, useData } from '../api/use-data.js';
import { dayAndTime, joined } from '../kit/format.js';
import { Column, Facts, Item, Items, Page, Section } from '../kit/layout.js';
import { TextLink } from '../kit/links.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { type Run, RunQuery, secondsTaken } from './operations.js';
import { RESULT_PARTS } from './RunResult.js';

const PARTS: { title: string; rows: (run: Run) => ReactNode[] }[] = [
  ...RESULT_PARTS.map(({ title, rows }) => ({
    title,
    rows: ({ result }: Run) => (result ? rows(result) : []),
  })),
  {
    title: 'Steps',
    rows: ({ steps }) =>
      steps.map(({ number, title, status }) => (
        <Item key={number} title={`${number}. ${title}`}>
          <Tag state={status} />
        </Item>
      )),
  },
];

export default function CompareScreen(): ReactNode {
  const [{ left = '', right = '' }] = useUrlState();
  const first = useData(RunQuery, { id: left }, onTopics('run'));
  const second = useData(RunQuery, { id: right }, onTopics('run'));
  return (
    <Page title="Compare" parent={{ title: 'History', to: '/workspace/runs' }}>
      <Loaded from={first}>
        {(one) => (
          <Loaded from={second}>{(other) => <SideBySide runs={[one.run, other.run]} />}</Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function SideBySide({ runs }: { runs: Run[] }): ReactNode {
  const both = (show: (run: Run) => ReactNode): ReactNode => (
    <SimpleGrid cols={{ base: 1, xs: 2 }} style={{ alignItems: 'start' }}>
      {runs.map((run, side) => (
        <div key={side}>{show(run)}</div>
      ))}
    </SimpleGrid>
  );
  return (
    <Column width={1200}>
      {both((run) => (
        <Facts
          of={{
            Goal: <TextLink to={`/workspace/runs/${run.id}`}>{run.goal}</TextLink>,
            Started: joined(dayAndTime(run.createdAt), run.initiatorName),
            Status: <Tag state={run.status} />,
            Took: secondsTaken(run),
            Result: run.result?.headline,
          }}
        />
      ))}
      {PARTS.filter(({ rows }) => runs.some((run) => rows(run).length > 0)).map(
        ({ title, rows }) => (
          <Section key={title} title={title}>
            {both((run) => (
              <Items empty="None.">{rows(run)}</Items>
            ))}
          </Section>
        ),
      )}
    </Column>
  );
}
