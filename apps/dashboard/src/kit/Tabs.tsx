import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useUrlState } from './url-state.js';

export interface Tab {
  /** Its `tab` in the address. The first has none. */
  name?: string;
  title: string;
  count?: number;
}

/** The tab that the address names, or else the first. */
export function useTab<One extends { name?: string }>(tabs: One[]): One | undefined {
  const [{ tab }] = useUrlState();
  return tabs.find(({ name }) => name === tab) ?? tabs[0];
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** What stays in the address from tab to tab. */
  keep?: Record<string, string | undefined>;
}

export function Tabs({ label, tabs, keep }: TabsProps): ReactNode {
  const shown = useTab(tabs);
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link
          key={tab.title}
          to="."
          search={{ ...keep, tab: tab.name }}
          activeOptions={{ exact: true }}
          aria-current={tab === shown ? 'page' : undefined}
          replace
        >
          {tab.title} <span className="dim">{tab.count || null}</span>
        </Link>
      ))}
    </nav>
  );
}
