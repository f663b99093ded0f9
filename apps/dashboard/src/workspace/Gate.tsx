import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { Action } from '../kit/Action.js';
import { Section } from '../kit/layout.js';
import { OutgoingList } from '../kit/OutgoingList.js';
import { Json } from './Json.js';
import type { Run } from './operations.js';

const Decide = graphql(`
  mutation DecideStep($input: StepDecisionInput!) {
    decideStep(input: $input) {
      id
    }
  }
`);

/** The approval names the digest of what is shown here, so it covers nothing else. */
export function Gate({ runId, step }: { runId: string; step: Run['steps'][number] }): ReactNode {
  const { number, title, status, gate } = step;
  if (!gate || status !== 'awaiting_approval') return null;
  const decide = (approve: boolean): Promise<unknown> =>
    write(Decide, { input: { runId, step: number, digest: gate.digest, approve } });
  return (
    <Section title={`Step ${number} needs your approval`} hint={title}>
      <div className="caution prose">{gate.summary}</div>
      {gate.notifications.length > 0 ? (
        <OutgoingList of={gate.notifications} />
      ) : (
        <Json text={gate.input} />
      )}
      <Group gap="xs" justify="flex-end">
        <Action run={() => decide(false)}>Turn down</Action>
        <Action run={() => decide(true)} variant="filled">
          Approve
        </Action>
      </Group>
    </Section>
  );
}
