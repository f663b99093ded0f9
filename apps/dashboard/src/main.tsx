import '@mantine/notifications/styles.css';
import { RouterProvider } from '@tanstack/react-router';
import { Provider } from 'urql';
import { mountApp } from '../../ui/index.js';
import { client } from './api/client.js';
import { connect } from './api/live.js';
import { requireSession } from './api/session.js';
import { loadViewer } from './api/viewer.js';
import './kit/data.css';
import './kit/kit.css';
import './kit/layout.css';
import { Problem } from './kit/states.js';
import { router } from './shell/router.js';
import './shell/shell.css';

async function start(): Promise<void> {
  await requireSession();
  // Listening starts before any screen reads, so that no change falls between the two.
  await Promise.all([loadViewer(), connect()]);
  mountApp(
    <Provider value={client}>
      <RouterProvider router={router} />
    </Provider>,
  );
}

start().catch((error: Error) =>
  mountApp(
    <main>
      <Problem message={error.message} retry={() => location.reload()} />
    </main>,
  ),
);
