import { Button, Center, Loader } from '@mantine/core';
import { IconChevronLeft, IconPhone, IconPlayerStop, IconVolume } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSpeech } from '../../ui/index.js';
import type { Shop } from './api.js';
import { ShopContext } from './format.js';
import { Sections } from './Sections.js';
import type { Loaded } from './use-loaded.js';

interface FrameProps {
  title: string;
  lead?: ReactNode;
  shop?: Shop;
  /** What "Read aloud" says. */
  speech?: string;
  hasWayBack?: boolean;
  children?: ReactNode;
}

export function Frame({ title, lead, shop, speech, hasWayBack, children }: FrameProps): ReactNode {
  return (
    <ShopContext value={shop}>
      <title>{shop ? `${title} · ${shop.name}` : title}</title>
      <header className="bar">
        {hasWayBack && (
          <a href="/portal" aria-label="All my repairs">
            <IconChevronLeft size={22} />
          </a>
        )}
        <strong>{shop?.name}</strong>
        {shop && speech && <ReadAloud text={speech} locale={shop.locale} />}
      </header>
      {shop && <Sections />}
      <main>
        <hgroup>
          <h1>{title}</h1>
          {lead && <p className="quiet">{lead}</p>}
        </hgroup>
        {children}
        {shop?.phone && (
          <Button
            component="a"
            href={`tel:${shop.phone}`}
            size="lg"
            variant="default"
            leftSection={<IconPhone size={18} />}
          >
            Call the shop
          </Button>
        )}
      </main>
      {shop && (
        <footer>
          <a href={`/account/privacy?shop=${shop.id}`}>Privacy</a>
          <a href={`/account/terms?shop=${shop.id}`}>Terms</a>
        </footer>
      )}
    </ShopContext>
  );
}

function ReadAloud({ text, locale }: { text: string; locale: string }): ReactNode {
  const { canSpeak, speaking, speak, hush } = useSpeech(locale);
  const Icon = speaking ? IconPlayerStop : IconVolume;
  return (
    canSpeak && (
      <Button
        size="md"
        variant="default"
        leftSection={<Icon size={18} />}
        onClick={() => (speaking ? hush() : speak(text))}
      >
        {speaking ? 'Stop' : 'Read aloud'}
      </Button>
    )
  );
}

/** Stands in for a page until its data is here. */
export function Pending({
  page,
  hasWayBack,
  notice,
}: {
  page: Loaded<unknown>;
  hasWayBack?: boolean;
  /** What must stay in sight though the page failed to load again, such as a safety instruction. */
  notice?: ReactNode;
}): ReactNode {
  if (!page.problem) {
    return (
      <Center h="60dvh" role="status" aria-label="Loading">
        <Loader />
      </Center>
    );
  }
  return (
    <Frame title="That didn’t load" lead={page.problem} hasWayBack={hasWayBack}>
      {notice}
      <Button size="lg" variant="default" onClick={page.reload}>
        Try again
      </Button>
    </Frame>
  );
}
