import { Button, type ButtonVariant, Stack, Text } from '@mantine/core';
import { type ReactNode, type SubmitEvent, useState } from 'react';

export type Fields = Record<string, string>;

interface FormProps {
  label: string;
  variant?: ButtonVariant;
  /** May resolve to a sentence that says what was done. */
  action: (fields: Fields) => Promise<string | void>;
  children?: ReactNode;
}

/** Fields and one button. What was typed stays when the server refuses it. */
export function Form({ label, variant, action, children }: FormProps): ReactNode {
  const [state, setState] = useState<{ busy?: boolean; problem?: string; done?: string }>({});

  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    setState({ busy: true });
    action(Object.fromEntries(new FormData(event.currentTarget)) as Fields).then(
      (done) => setState({ done: done ?? undefined }),
      (error: Error) => setState({ problem: error.message }),
    );
  };

  return (
    <form onSubmit={submit}>
      <Stack gap="sm">
        {children}
        {state.problem && (
          <Text role="alert" size="sm" c="var(--mantine-color-error)">
            {state.problem}
          </Text>
        )}
        <Button type="submit" size="md" variant={variant} loading={state.busy}>
          {label}
        </Button>
        {state.done && (
          <Text role="status" size="sm">
            {state.done}
          </Text>
        )}
      </Stack>
    </form>
  );
}
