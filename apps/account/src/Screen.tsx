import { Anchor, Container, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '../../ui/index.js';
import { pageUrl } from './navigation.js';

interface ScreenProps {
  title: string;
  lead?: ReactNode;
  /** Whose privacy and terms pages to offer. */
  shopId?: string;
  wide?: boolean;
  children?: ReactNode;
}

export function Screen({ title, lead, shopId, wide, children }: ScreenProps): ReactNode {
  return (
    <Container component="main" size={wide ? 720 : 432} pt={{ base: 32, xs: '11vh' }} pb="xl">
      <title>{`${title} · Bayline`}</title>
      <Stack align="center" gap={6} mb="lg" ta="center" style={{ overflowWrap: 'anywhere' }}>
        <Logo size={36} />
        <Title mt="sm">{title}</Title>
        {lead && <Text c="dimmed">{lead}</Text>}
      </Stack>
      {children && (
        <Paper withBorder radius="md" p="lg">
          <Stack>{children}</Stack>
        </Paper>
      )}
      {shopId && (
        <Group component="footer" justify="center" mt="md">
          <Anchor size="sm" c="dimmed" href={pageUrl('privacy', { shop: shopId, next: '' })}>
            Privacy
          </Anchor>
          <Anchor size="sm" c="dimmed" href={pageUrl('terms', { shop: shopId, next: '' })}>
            Terms
          </Anchor>
        </Group>
      )}
    </Container>
  );
}

export function Aside({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor href={href} size="sm" ta="center">
      {children}
    </Anchor>
  );
}
