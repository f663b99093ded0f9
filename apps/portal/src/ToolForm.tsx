import { Button } from '@mantine/core';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { type Spoken, useCustomer } from './customer.js';

interface Props<Data> {
  tool: string;
  /** Sent along with the fields that were filled in, each under its own name. */
  args?: object;
  /** The button's words. Leave out when the children hold their own buttons. */
  action?: string;
  primary?: boolean;
  onDone: (answer: Spoken<Data>) => void;
  children?: ReactNode;
}

/** A form that calls one tool. After a refusal, it says why and keeps what was typed. */
export function ToolForm<Data>({
  tool,
  args,
  action,
  primary,
  onDone,
  children,
}: Props<Data>): ReactNode {
  const { call } = useCustomer();
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (sending) return;
    const form = event.currentTarget;
    const filled = [...new FormData(form, event.nativeEvent.submitter)].filter(
      ([, value]) => value !== '',
    );
    setSending(true);
    setRefusal(undefined);
    call<Data>(tool, { ...args, ...Object.fromEntries(filled) })
      .then((answer) => {
        form.reset();
        onDone(answer);
      })
      .catch(({ message }: Error) => setRefusal(message))
      .finally(() => setSending(false));
  }

  return (
    <form className="stack" aria-busy={sending} onSubmit={send}>
      {children}
      {refusal && (
        <p role="alert" className="panel alarm">
          {refusal}
        </p>
      )}
      {action && (
        <Button type="submit" size="lg" variant={primary ? 'filled' : 'default'} loading={sending}>
          {action}
        </Button>
      )}
    </form>
  );
}
