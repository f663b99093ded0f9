import { Link, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { can } from '../api/viewer.js';

interface ScreenTabsProps {
  label: string;
  /** The one whose path begins the others comes first. */
  screens: { title: string; to: string; permission?: string }[];
}

/** Tabs between screens that share one place in the sidebar. */
export function ScreenTabs({ label, screens }: ScreenTabsProps): ReactNode {
  const path = useLocation({ select: ({ pathname }) => pathname });
  const shown = screens.findLast(({ to }) => path.startsWith(to));
  return (
    <nav className="tabs" aria-label={label}>
      {screens
        .filter(({ permission }) => can(permission))
        .map((screen) => (
          <Link
            key={screen.to}
            to={screen.to}
            activeOptions={{ exact: true }}
            aria-current={screen === shown ? 'page' : undefined}
          >
            {screen.title}
          </Link>
        ))}
    </nav>
  );
}
