import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { EmailField, TextField } from './fields.js';
import { type Fields, Form } from './Form.js';
import { go, goOn, here, pageUrl, parameter, redirect } from './navigation.js';
import { loadPersonas, Personas } from './Personas.js';
import { Aside, Screen } from './Screen.js';
import { type Customer, get, list, post, type Session, type Shop } from './server.js';

type OpenShop = Shop & { email: boolean; amazon: boolean };

export async function customerPage(session: Session): Promise<ReactNode> {
  const shops = await list<OpenShop>('/auth/shops');
  const shop = shops.length === 1 ? shops[0] : shops.find(({ id }) => id === parameter('shop'));
  return (
    <Screen
      title={shop ? `Sign in to ${shop.name}` : 'Sign in'}
      lead="Follow your repairs and answer estimates."
      shopId={shop?.id}
    >
      <Personas personas={await loadPersonas(session, 'customer')} />
      {shop ? <WaysIn shop={shop} isDemo={session.isDemo} /> : <ShopLinks shops={shops} />}
    </Screen>
  );
}

function ShopLinks({ shops }: { shops: Shop[] }): ReactNode {
  return (
    <>
      <Text>{shops.length > 0 ? 'Choose your shop.' : 'There is no shop here yet.'}</Text>
      {shops.map(({ id, name }) => (
        <Button
          key={id}
          component="a"
          size="md"
          variant="default"
          href={pageUrl('customer', { shop: id })}
        >
          {name}
        </Button>
      ))}
    </>
  );
}

function WaysIn({ shop, isDemo }: { shop: OpenShop; isDemo: boolean }): ReactNode {
  const trip = { shopId: shop.id, next: parameter('next') ?? '/portal' };
  const emailLink = async ({ email }: Fields): Promise<string> => {
    await post('/auth/customer/email-link', { ...trip, email });
    return isDemo
      ? "The demo delivers no mail. Your link is in the demo's mail, below."
      : `A link is queued for ${email}. Open it in this browser within 15 minutes.`;
  };
  return (
    <>
      {parameter('problem') && (
        <Text role="alert" size="sm" c="var(--mantine-color-error)">
          Amazon didn’t sign you in. Try again.
        </Text>
      )}
      {shop.email && (
        <Form label="Email me a link" action={emailLink}>
          <EmailField autoFocus={!isDemo} />
        </Form>
      )}
      {shop.amazon && (
        <Button
          component="a"
          size="md"
          variant="default"
          href={`/auth/customer/amazon?${new URLSearchParams(trip)}`}
        >
          Login with Amazon
        </Button>
      )}
      {!shop.email && !shop.amazon && (
        <Text>{shop.name} hasn’t set up a way to sign in yet. Please call them.</Text>
      )}
      {isDemo && <Aside href="/account/mail">Read the demo’s mail</Aside>}
    </>
  );
}

/** Waits for a click, since a mail scanner that opens the link must not spend it. */
export function customerLinkPage(): ReactNode {
  const signIn = async (): Promise<void> => {
    await post('/auth/customer/sign-in', { token: parameter('token') });
    const { customer } = await get<Session>('/auth/session');
    await (customer?.linked || parameter('next')?.startsWith('/account/')
      ? goOn('/portal')
      : go(pageUrl('pair')));
  };
  return (
    <Screen title="Finish signing in">
      <Form label="Continue" action={signIn} />
      <Aside href={pageUrl('customer')}>Get a new link</Aside>
    </Screen>
  );
}

export async function pairPage({ customer }: Session): Promise<ReactNode> {
  const isElsewhere = parameter('shop') && parameter('shop') !== customer?.shop.id;
  if (!customer || isElsewhere) return redirect(pageUrl('customer', { next: here() }));
  return (
    <Screen
      title="Link your repairs"
      lead={`Signed in as ${customer.name}`}
      shopId={customer.shop.id}
    >
      <PairForm customer={customer} then={() => goOn('/portal')} />
      <Aside href="/account">Your account</Aside>
    </Screen>
  );
}

export function PairForm({
  customer,
  then,
}: {
  customer: Customer;
  then: () => Promise<void>;
}): ReactNode {
  return (
    <Form
      label="Link my repairs"
      action={(fields) => post('/auth/customer/pair', fields, customer).then(then)}
    >
      <TextField
        name="code"
        label="Pairing code"
        description={`Ask ${customer.shop.name} for one. It works once, for 15 minutes.`}
        placeholder="XXXXX-XXXXX"
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        autoFocus
      />
    </Form>
  );
}
