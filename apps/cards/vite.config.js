import { join } from 'node:path';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

// Built apart from the other apps, because a host takes a card as one self-contained document.
export default defineConfig({
  logLevel: 'warn',
  plugins: [viteSingleFile()],
  build: {
    outDir: '../../dist/cards',
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: { input: join(import.meta.dirname, 'cards.html') },
  },
});
