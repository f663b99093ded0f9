import { Anchor, Divider, Text, Title } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { parameter } from './navigation.js';
import { Screen } from './Screen.js';
import { get, list } from './server.js';

interface KeptMail {
  id: string;
  shop: string;
  to: string;
  subject: string;
  body: string;
  link?: string;
}

const AS_TYPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

export async function legalPage(kind: 'privacy' | 'terms'): Promise<ReactNode> {
  const query = new URLSearchParams({ kind, shopId: parameter('shop') ?? '' });
  const { shop, text } = await get<{ shop: string; text: string | null }>(
    `/auth/legal-page?${query}`,
  );
  return (
    <Screen title={kind === 'privacy' ? 'Privacy' : 'Terms'} lead={shop} wide>
      <Text style={AS_TYPED}>
        {text ?? `${shop} hasn't written this page yet. Ask them directly.`}
      </Text>
    </Screen>
  );
}

export async function mailPage(): Promise<ReactNode> {
  const mails = await list<KeptMail>('/demo/mail');
  return (
    <Screen
      title="The demo’s mail"
      lead="None of it was delivered. The demo keeps it here, newest first."
      wide
    >
      {mails.length === 0 && <Text>There is no mail yet.</Text>}
      {mails.map(({ id, shop, to, subject, body, link }, index) => (
        <Fragment key={id}>
          {index > 0 && <Divider />}
          <article>
            <Title order={2} size="h3">
              {subject}
            </Title>
            <Text size="sm" c="dimmed" mb="xs">
              From {shop} to {to}
            </Text>
            <Text style={AS_TYPED}>{body}</Text>
            {link && (
              <Anchor href={link} underline="always">
                Open the link
              </Anchor>
            )}
          </article>
        </Fragment>
      ))}
    </Screen>
  );
}
