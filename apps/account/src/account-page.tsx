import { Accordion, Divider } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  NewPasswordField,
  PasswordField,
  PinField,
  TextField,
  WhatANewPasswordEnds,
} from './fields.js';
import { type Fields, Form } from './Form.js';
import { go, pageUrl, redirect, reload } from './navigation.js';
import { Aside, Screen } from './Screen.js';
import { type Customer, get, list, post, type Session, type Staff } from './server.js';

interface Host {
  id: string;
  name: string;
}

export async function accountPage({ staff, customer }: Session): Promise<ReactNode> {
  if (!staff && !customer) return redirect(pageUrl('sign-in'));
  return (
    <Screen title="Your account">
      {staff && <StaffAccount staff={staff} />}
      {customer && (
        <CustomerAccount customer={customer} hosts={await list<Host>('/auth/customer/hosts')} />
      )}
    </Screen>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Accordion.Item value={title}>
      <Accordion.Control>{title}</Accordion.Control>
      <Accordion.Panel>{children}</Accordion.Panel>
    </Accordion.Item>
  );
}

function StaffAccount({ staff }: { staff: Staff }): ReactNode {
  // Changing the password starts a new session, so the CSRF token is read afresh each time.
  const send = async (path: string, fields?: Fields): Promise<void> =>
    post(path, fields, (await get<Session>('/auth/session')).staff);
  return (
    <>
      <Divider label={`${staff.name}, at ${staff.shop.name}`} />
      <Accordion variant="contained">
        <Section title="Change your password">
          <Form
            label="Change password"
            action={(fields) =>
              send('/auth/change-password', fields).then(
                () =>
                  'Changed. Your other devices are signed out, and your API tokens and linked hosts have ended.',
              )
            }
          >
            <PasswordField label="Current password" />
            <NewPasswordField name="newPassword" />
            <WhatANewPasswordEnds />
          </Form>
        </Section>
        <Section title="Set your tablet PIN">
          <Form
            label="Save PIN"
            action={(fields) => send('/auth/pin', fields).then(() => 'Saved.')}
          >
            <PinField description="Four to eight digits. It works only on the shop's own tablets." />
          </Form>
        </Section>
        {staff.permissions.includes('people:manage') && (
          <Section title="Share this device">
            <Form
              label="Enroll and sign out"
              action={(fields) =>
                send('/auth/tablet/enroll', fields).then(() => go('/account/pin'))
              }
            >
              <TextField
                name="name"
                label="Device name"
                description="People will switch on it with a PIN."
              />
            </Form>
          </Section>
        )}
      </Accordion>
      <Form label="Sign out" variant="default" action={() => send('/auth/sign-out').then(reload)} />
      {staff.shops.length > 1 && <Aside href={pageUrl('shop')}>Switch shop</Aside>}
      <Aside href="/">Go to the dashboard</Aside>
    </>
  );
}

function CustomerAccount({ customer, hosts }: { customer: Customer; hosts: Host[] }): ReactNode {
  const send = (action: string): Promise<void> => post(`/auth/customer/${action}`, {}, customer);
  return (
    <>
      <Divider label={`${customer.name}, customer of ${customer.shop.name}`} />
      {hosts.map(({ id, name }) => (
        <Form
          key={id}
          label={`Unlink ${name}`}
          variant="default"
          action={() => send(`hosts/${id}/revoke`).then(reload)}
        />
      ))}
      {customer.linked && (
        <Form
          label="Unlink my repairs from this sign-in"
          variant="default"
          action={() => send('unlink').then(reload)}
        />
      )}
      <Form
        label="Sign out"
        variant="default"
        action={() =>
          send('sign-out').then(() => go(pageUrl('customer', { shop: customer.shop.id })))
        }
      />
      <Aside href={customer.linked ? '/portal' : pageUrl('pair')}>
        {customer.linked ? 'Go to your repairs' : 'Enter a pairing code'}
      </Aside>
    </>
  );
}
