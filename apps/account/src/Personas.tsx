import { Divider, Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Form } from './Form.js';
import { goOn } from './navigation.js';
import { type Audience, list, post, type Session } from './server.js';

export interface Persona {
  persona: string;
  audience: Audience;
  name: string;
  role: string;
  shop: string;
}

export async function loadPersonas({ isDemo }: Session, audience: Audience): Promise<Persona[]> {
  const personas = isDemo ? await list<Persona>('/demo/personas') : [];
  return personas.filter((persona) => persona.audience === audience);
}

/** The demo's people, one click each. */
export function Personas({ personas }: { personas: Persona[] }): ReactNode {
  if (personas.length === 0) return null;

  const signIn = async ({ persona, audience }: Persona): Promise<void> => {
    await post('/demo/sign-in', { persona });
    await goOn(audience === 'staff' ? '/' : '/portal');
  };
  return (
    <>
      <Stack gap="xs">
        {personas.map((persona, index) => (
          <Fragment key={persona.persona}>
            {persona.shop !== personas[index - 1]?.shop && (
              <Text size="xs" c="dimmed" fw={500}>
                {persona.shop}
              </Text>
            )}
            <Form
              label={`${persona.name}, ${persona.role}`}
              variant="default"
              action={() => signIn(persona)}
            />
          </Fragment>
        ))}
      </Stack>
      <Divider label="or" />
    </>
  );
}
