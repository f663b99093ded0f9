// Writes the README's picture from a fresh demo.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { startDemo } from '../dist/src/demo/start-demo.js';
import { Settings } from '../dist/src/platform/config/settings.js';

const folder = mkdtempSync(join(tmpdir(), 'bayline-screenshot-'));
const settings = new Settings('demo', {
  PORT: process.env.PORT ?? '4190',
  BAYLINE_DATA_DIR: folder,
  BAYLINE_DEMO_NOW: '2027-03-12T10:00:00-08:00',
  BAYLINE_LOG_LEVEL: 'error',
});
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
});
const app = await startDemo(settings);

try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 800 },
    deviceScaleFactor: 2,
  });
  await page.goto(settings.publicUrl);
  await page.getByRole('button', { name: 'Morgan Diaz' }).click();
  await page.getByText('2019 Ford F-150').waitFor();
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile('docs/board.png');
} finally {
  await browser.close();
  await app.close();
  rmSync(folder, { recursive: true });
}
