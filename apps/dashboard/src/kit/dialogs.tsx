import { Button, Code, CopyButton, Group, Modal, Text } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { Store, useStore } from '../api/store.js';
import type { FormValues } from './form-values.js';
import { Form, type FormProps } from './Form.js';

interface Dialog extends Pick<FormProps, 'submit' | 'danger'> {
  title: string;
  lead?: string;
  fields?: ReactNode;
  /** Left out, the dialog only informs. It may open the next dialog. */
  action?: FormProps['action'];
  onCancel?: () => void;
  wide?: boolean;
}

const current = new Store<(Dialog & { key: number }) | undefined>(undefined);
let opened = 0;

export function openDialog(dialog: Dialog): void {
  opened += 1;
  current.set({ ...dialog, key: opened });
}

export function Copyable({ name, value }: { name: string; value: string }): ReactNode {
  return (
    <div>
      <Text size="sm" fw={500}>
        {name}
      </Text>
      <Group wrap="nowrap" gap="xs">
        <Code flex={1} p="xs" style={{ overflowWrap: 'anywhere' }}>
          {value}
        </Code>
        <CopyButton value={value}>
          {({ copied, copy }) => (
            <Button size="xs" variant="default" onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
      </Group>
    </div>
  );
}

/** For a token, a code or a link that the server will not show again. */
export function showOnce(title: string, lead: string, secrets: Record<string, string>): void {
  const fields = Object.entries(secrets).map(([name, value]) => (
    <Copyable key={name} name={name} value={value} />
  ));
  openDialog({ title, lead, fields, submit: 'Done' });
}

export function Dialogs(): ReactNode {
  const dialog = useStore(current);
  useFocusReturn({ opened: Boolean(dialog) });
  const path = useLocation({ select: ({ pathname }) => pathname });
  useEffect(() => current.set(undefined), [path]);
  if (!dialog) return null;

  const cancel = (): void => {
    current.set(undefined);
    dialog.onCancel?.();
  };
  const submit = async (values: FormValues): Promise<void> => {
    await dialog.action?.(values);
    if (current.get() === dialog) current.set(undefined);
  };
  return (
    <Modal
      key={dialog.key}
      opened
      onClose={cancel}
      title={dialog.title}
      size={dialog.wide ? 'lg' : 'md'}
      withCloseButton={false}
      closeOnClickOutside={false}
      returnFocus={false}
      yOffset="10vh"
      overlayProps={{ backgroundOpacity: 0.35 }}
    >
      <Form
        action={submit}
        submit={dialog.submit}
        danger={dialog.danger}
        aside={
          dialog.action && (
            <Button size="xs" variant="default" onClick={cancel}>
              Go back
            </Button>
          )
        }
      >
        {dialog.lead && <Text className="prose">{dialog.lead}</Text>}
        {dialog.fields}
      </Form>
    </Modal>
  );
}

/** For something that can't be put back. */
export function askFirst(verb: string, consequence: string, action: () => Promise<unknown>): void {
  openDialog({ title: `${verb}?`, lead: consequence, submit: verb, danger: true, action });
}
