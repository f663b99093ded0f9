import { ActionIcon, Burger, Group, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconMicrophone } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useId } from 'react';
import { Store } from '../api/store.js';
import { can, viewer } from '../api/viewer.js';

/** Whether the sidebar is showing, on a screen too narrow to keep it. */
export const menuOpen = new Store(false);

/** How often the microphone has been asked for since the assistant's panel opened. At 0 it is shut. */
export const talkRequests = new Store(0);

export function askToTalk(): void {
  talkRequests.set(talkRequests.get() + 1);
}

interface PageProps {
  title: string;
  parent?: { title: string; to: string };
  /** Beside the title. */
  badge?: ReactNode;
  actions?: ReactNode;
  toolbar?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parent, badge, actions, toolbar, children }: PageProps): ReactNode {
  useDocumentTitle(`${title} · ${viewer().shop.name}`);
  return (
    <>
      <header className="page-header">
        <Burger
          className="menu-button"
          size={16}
          aria-label="Menu"
          onClick={() => menuOpen.set(true)}
        />
        {parent && (
          <Link to={parent.to} className="crumb" activeOptions={{ exact: true }}>
            {parent.title}
          </Link>
        )}
        <h1>{title}</h1>
        {badge}
        <Group gap="xs" ml="auto">
          {actions}
          {can('assistant:use') && (
            <ActionIcon
              size={30}
              variant="default"
              aria-label="Talk to the assistant"
              aria-keyshortcuts="M"
              title="Talk to the assistant (M)"
              onClick={askToTalk}
            >
              <IconMicrophone size={16} />
            </ActionIcon>
          )}
        </Group>
      </header>
      {toolbar && <div className="toolbar">{toolbar}</div>}
      <div className="page-body">{children}</div>
    </>
  );
}

/** A readable column in a page's body. */
export function Column({
  children,
  width = 860,
}: {
  children: ReactNode;
  width?: number;
}): ReactNode {
  return (
    <div className="column-scroll" tabIndex={0}>
      <div className="column" style={{ maxWidth: width }}>
        {children}
      </div>
    </div>
  );
}

interface SectionProps {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, hint, actions, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="section">
      <div className="section-header">
        <Title order={2} id={id} fz="md">
          {title}
        </Title>
        <span className="dim">{hint}</span>
        <Group gap={6} ml="auto">
          {actions}
        </Group>
      </div>
      {children}
    </section>
  );
}

/** Names and values. One without a value is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(of).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface ItemProps {
  title: ReactNode;
  detail?: ReactNode;
  /** It belongs to the item above it. */
  nested?: boolean;
  /** Tags, figures and buttons, at the right. */
  children?: ReactNode;
}

export function Item({ title, detail, nested, children }: ItemProps): ReactNode {
  return (
    <li className="item" data-nested={nested}>
      <div className="item-text">
        <div className="prose">{title}</div>
        {detail && <div className="dim prose">{detail}</div>}
      </div>
      {children && <div className="item-side">{children}</div>}
    </li>
  );
}

export function Items({ children, empty }: { children: ReactNode[]; empty?: string }): ReactNode {
  return children.length > 0 ? (
    <ul className="items">{children}</ul>
  ) : (
    empty && <p className="nothing">{empty}</p>
  );
}
