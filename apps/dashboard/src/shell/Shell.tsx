import { Drawer } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { Outlet } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense } from 'react';
import { connection } from '../api/live.js';
import { useStore } from '../api/store.js';
import { viewerStore } from '../api/viewer.js';
import { Assistant } from '../assistant/Assistant.js';
import { Dialogs } from '../kit/dialogs.js';
import { menuOpen } from '../kit/layout.js';
import { UrgentBanner } from '../queue/urgent.js';
import { useShortcuts } from './shortcuts.js';
import { Sidebar } from './Sidebar.js';

// If the connection drops before it has loaded, going without it beats losing the screen.
const Palette = lazy(() =>
  import('./Palette.js').catch(() => ({ default: (): ReactNode => null })),
);

export function Shell(): ReactNode {
  const permissions = useStore(viewerStore)?.me.permissions.join();
  const isLost = useStore(connection) === 'lost';
  const isMenuOpen = useStore(menuOpen);
  useShortcuts();

  return (
    // A change of role redraws everything, since any button may come or go.
    <div className="shell" key={permissions}>
      <a href="#screen" className="skip-link">
        Skip to the screen
      </a>
      <Sidebar />
      <main id="screen" tabIndex={-1}>
        {isLost && (
          <div role="status" className="offline">
            Reconnecting. This screen may be out of date, and will catch up by itself.
          </div>
        )}
        <UrgentBanner />
        <Outlet />
      </main>
      <Assistant />
      <Drawer.Root opened={isMenuOpen} onClose={() => menuOpen.set(false)} size={216}>
        <Drawer.Overlay backgroundOpacity={0.35} />
        <Drawer.Content aria-label="Menu">
          <Sidebar />
        </Drawer.Content>
      </Drawer.Root>
      <Dialogs />
      <Notifications position="bottom-right" limit={3} autoClose={6_000} />
      <Suspense>
        <Palette />
      </Suspense>
    </div>
  );
}
