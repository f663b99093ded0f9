import { Badge, Code, Drawer, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Call, Turn } from '../../ui/assistant/index.js';
import classes from './console.module.css';

function CallDetails({ call, isLookUp }: { call: Call; isLookUp?: boolean }): ReactNode {
  return (
    <details className={classes.call}>
      <summary>
        <Text span ff="monospace" flex={1}>
          {call.tool}
        </Text>
        {isLookUp && <Badge variant="default">Look-up</Badge>}
        {!call.result.ok && <Badge color="red">Refused</Badge>}
        <Text span c="dimmed">
          {call.durationMs} ms
        </Text>
      </summary>
      <Text fw={600}>Arguments</Text>
      <Code block>{JSON.stringify(call.arguments, null, 2)}</Code>
      <Text fw={600}>Result</Text>
      <Code block>{JSON.stringify(call.result, null, 2)}</Code>
    </details>
  );
}

interface Props {
  turns: Turn[];
  opened: boolean;
  onClose: () => void;
}

export function CallsDrawer({ turns, opened, onClose }: Props): ReactNode {
  return (
    <Drawer
      opened={opened}
      onClose={onClose}
      position="right"
      size="lg"
      title="Tool calls"
      closeButtonProps={{ size: 48, 'aria-label': 'Close' }}
    >
      <Stack gap="xl">
        {turns.length === 0 && <Text c="dimmed">Each turn's calls will appear here.</Text>}
        {turns.toReversed().map((turn, at) => (
          <section key={turns.length - at}>
            <Text fw={600}>{turn.text}</Text>
            <Group justify="space-between" c="dimmed" mb="xs">
              <Text>Answered by {turn.interpreter}</Text>
              <Text>{turn.durationMs} ms</Text>
            </Group>
            {turn.calls.map((call, place) => (
              <CallDetails key={place} call={call} />
            ))}
            {turn.lookUps?.map((call, place) => (
              <CallDetails key={place} call={call} isLookUp />
            ))}
          </section>
        ))}
      </Stack>
    </Drawer>
  );
}
