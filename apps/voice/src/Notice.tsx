import { Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import type { AssistantClient, Welcome } from '../../ui/assistant/index.js';

const ASK_AGAIN_MS = 5_000;

interface Props {
  client: AssistantClient;
  first: Welcome['notice'];
}

/** Says which model is missing, and follows one that is on its way. */
export function Notice({ client, first }: Props): ReactNode {
  const [notice, setNotice] = useState(first);
  const inProgress = notice?.inProgress;

  useEffect(() => {
    if (!inProgress) return undefined;
    const timer = setInterval(() => {
      client.welcome().then(
        (welcome) => setNotice(welcome.notice),
        () => undefined,
      );
    }, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [client, inProgress]);

  return (
    notice && (
      <Text role="note" size="sm" c="dimmed" mt="xs">
        {notice.text}
      </Text>
    )
  );
}
