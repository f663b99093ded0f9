import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const root = join(import.meta.dirname, 'apps');
const pages = readdirSync(root).map((app) => join(root, app, 'index.html'));

// One build for every app that has an index.html, so that they share React and the theme.
export default defineConfig({
  root,
  logLevel: 'warn',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    rolldownOptions: {
      input: pages.filter((page) => existsSync(page)),
      // Libraries' "use client" marks and fallback imports draw warnings that we can't act on.
      onLog: (level, log, report) => !log.id?.includes('node_modules') && report(level, log),
    },
  },
});
