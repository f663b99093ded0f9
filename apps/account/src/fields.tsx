import {
  PasswordInput,
  type PasswordInputProps,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import type { ReactNode } from 'react';

// A phone zooms in on a field whose text is any smaller.
const COMMON = {
  size: 'md',
  required: true,
  withAsterisk: false,
  styles: { input: { fontSize: 16 } },
};

export function TextField(props: TextInputProps): ReactNode {
  return <TextInput {...COMMON} {...props} />;
}

export function EmailField(props: TextInputProps): ReactNode {
  return <TextField name="email" label="Email" type="email" autoComplete="username" {...props} />;
}

export function PasswordField(props: PasswordInputProps): ReactNode {
  return (
    <PasswordInput
      {...COMMON}
      styles={{ innerInput: COMMON.styles.input }}
      name="password"
      label="Password"
      autoComplete="current-password"
      {...props}
    />
  );
}

export function NewPasswordField(props: PasswordInputProps): ReactNode {
  return (
    <PasswordField
      label="New password"
      description="At least ten characters"
      autoComplete="new-password"
      minLength={10}
      {...props}
    />
  );
}

export function WhatANewPasswordEnds(): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      A new password signs you out everywhere else, and ends your API tokens and linked hosts.
    </Text>
  );
}

export function PinField(props: TextInputProps): ReactNode {
  return (
    <TextField
      name="pin"
      label="PIN"
      type="password"
      inputMode="numeric"
      autoComplete="off"
      maxLength={8}
      {...props}
    />
  );
}
