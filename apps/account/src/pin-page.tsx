import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { PinField } from './fields.js';
import { type Fields, Form } from './Form.js';
import { goOn, pageUrl, redirect } from './navigation.js';
import { Aside, Screen } from './Screen.js';
import { get, post, type Session } from './server.js';

interface Colleague {
  id: string;
  name: string;
}

interface Tablet {
  name: string;
  shop: string;
  people: Colleague[];
}

export async function pinPage({ tablet }: Session): Promise<ReactNode> {
  if (!tablet) return redirect(pageUrl('sign-in'));
  return <PinScreen tablet={await get<Tablet>('/auth/tablet')} />;
}

function PinScreen({ tablet }: { tablet: Tablet }): ReactNode {
  const [person, setPerson] = useState<Colleague>();
  const lead = `${tablet.name}, at ${tablet.shop}`;

  if (!person) {
    return (
      <Screen title="Who is working?" lead={lead}>
        {tablet.people.map((colleague) => (
          <Button
            key={colleague.id}
            size="lg"
            variant="default"
            onClick={() => setPerson(colleague)}
          >
            {colleague.name}
          </Button>
        ))}
        {tablet.people.length === 0 && (
          <Text>
            Nobody has a PIN yet. Sign in with a password, and set one on your account page.
          </Text>
        )}
        <Aside href={pageUrl('sign-in', { with: 'password' })}>Use a password</Aside>
      </Screen>
    );
  }

  const signIn = async ({ pin }: Fields): Promise<void> => {
    await post('/auth/tablet/sign-in', { staffId: person.id, pin });
    await goOn('/');
  };
  return (
    <Screen title={person.name} lead={lead}>
      <Form label="Sign in" action={signIn}>
        <PinField autoFocus size="lg" />
      </Form>
      <Button variant="default" size="md" onClick={() => setPerson(undefined)}>
        Someone else
      </Button>
    </Screen>
  );
}
