import type { ReactNode } from 'react';
import { EmailField, NewPasswordField, PasswordField, WhatANewPasswordEnds } from './fields.js';
import { type Fields, Form } from './Form.js';
import { go, goOn, pageUrl, parameter, redirect } from './navigation.js';
import { loadPersonas, Personas } from './Personas.js';
import { Aside, Screen } from './Screen.js';
import { get, post, type Session } from './server.js';

export async function signInPage(session: Session): Promise<ReactNode> {
  if (session.needsSetUp) {
    return (
      <Screen
        title="There is no shop yet"
        lead="Open the set-up link that the server printed when it started."
      />
    );
  }
  if (session.tablet && !parameter('with')) return redirect(pageUrl('pin'));

  const signIn = async (fields: Fields): Promise<void> => {
    await post('/auth/sign-in', fields);
    const { staff } = await get<Session>('/auth/session');
    await (staff?.shops.length === 1 ? goOn('/') : go(pageUrl('shop')));
  };
  return (
    <Screen
      title="Sign in to Bayline"
      lead={session.isDemo && 'This is the demo. Choose who to be.'}
    >
      <Personas personas={await loadPersonas(session, 'staff')} />
      <Form label="Sign in" action={signIn}>
        <EmailField autoFocus={!session.isDemo} />
        <PasswordField />
      </Form>
      <Aside href={pageUrl('forgot')}>Forgot your password?</Aside>
      <Aside href={pageUrl('customer', { next: '' })}>I am a customer</Aside>
    </Screen>
  );
}

export async function shopPage({ staff }: Session): Promise<ReactNode> {
  if (!staff) return redirect(pageUrl('sign-in'));

  const enter = async (shopId: string): Promise<void> => {
    if (shopId !== staff.shop.id) await post('/auth/switch-shop', { shopId }, staff);
    await goOn('/');
  };
  return (
    <Screen title="Choose a shop" lead={`Signed in as ${staff.name}`}>
      {staff.shops.map(({ id, name }) => (
        <Form key={id} label={name} variant="default" action={() => enter(id)} />
      ))}
    </Screen>
  );
}

export function forgotPage({ isDemo }: Session): ReactNode {
  const ask = async (fields: Fields): Promise<string> => {
    await post('/auth/forgot-password', fields);
    return isDemo
      ? "If that address has an account, its link is in the demo's mail. The demo delivers none."
      : 'If that address has an account, a link is queued for it. It works for an hour.';
  };
  return (
    <Screen title="Reset your password">
      <Form label="Email me a link" action={ask}>
        <EmailField autoFocus />
      </Form>
      {isDemo && <Aside href="/account/mail">Read the demo’s mail</Aside>}
      <Aside href={pageUrl('sign-in')}>Back to sign-in</Aside>
    </Screen>
  );
}

interface Invitee {
  name: string;
  email: string;
  shop: string;
  hasPassword: boolean;
}

export async function choosePasswordPage(purpose: 'invitation' | 'reset'): Promise<ReactNode> {
  const token = parameter('token');
  const { name, email, shop, hasPassword } = await post<Invitee>('/auth/password-link', { token });
  const choose = async ({ password }: Fields): Promise<void> => {
    await post('/auth/choose-password', { token, password });
    await goOn('/');
  };
  return (
    <Screen
      title={purpose === 'invitation' ? `Join ${shop}` : 'Choose a new password'}
      lead={`For ${name}, at ${shop}`}
    >
      <Form label="Save and sign in" action={choose}>
        <EmailField value={email} readOnly variant="filled" />
        <NewPasswordField autoFocus />
        {hasPassword && <WhatANewPasswordEnds />}
      </Form>
    </Screen>
  );
}
