import { config } from 'zod/v4/core';
import { mountApp } from '../../ui/index.js';

// Set before the MCP client loads, or Zod tries `eval`, which the page's security policy reports.
config({ jitless: true });
const { App } = await import('./App.js');

mountApp(<App />);
