import { Code } from '@mantine/core';
import type { ReactNode } from 'react';

export function Json({ text }: { text: string }): ReactNode {
  return (
    <Code block mah={240} tabIndex={0} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {JSON.stringify(JSON.parse(text), null, 2)}
    </Code>
  );
}
