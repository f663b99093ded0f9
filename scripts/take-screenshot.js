// Writes the README's picture from a fresh demo.
import sharp from 'sharp';
import { startThrowaway } from '../test/bench/throwaway.js';
import { launchChromium } from '../test/support/chromium.js';

const chromium = await launchChromium();
const demo = await startThrowaway('demo', {
  settings: { BAYLINE_DEMO_NOW: '2027-03-12T10:00:00-08:00' },
});
try {
  const page = await chromium.newPage({
    viewport: { width: 1440, height: 800 },
    deviceScaleFactor: 2,
  });
  await page.goto(demo.url);
  await page.getByRole('button', { name: 'Morgan Diaz' }).click();
  await page.getByText('2019 Ford F-150').waitFor();
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile('docs/board.png');
} finally {
  await chromium.close();
  await demo.stop();
}
