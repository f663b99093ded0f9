import '@fontsource-variable/inter/index.css';
import '@mantine/core/styles.css';
import './base.css';
import { MantineProvider } from '@mantine/core';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cssVariables, theme } from './theme.js';

/** Renders an app in the shared theme, light or dark as the system prefers. */
export function mountApp(app: ReactNode): void {
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>
      <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
        {app}
      </MantineProvider>
    </StrictMode>,
  );
}
