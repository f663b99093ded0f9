import { readFileSync } from 'node:fs';
import { launchChromium } from '../support/chromium.js';
import {
  answer,
  faultsInBothSchemes,
  fillIn,
  openAs,
  press,
  section,
  see,
} from '../support/dashboard.js';
import { startDemoServer } from '../support/demo-server.js';

const MESSY = [
  '\ufeffClient list;;;',
  ';;;',
  'FIRST NAME;Surname ;Reach at;Zip',
  'Odile;Vantongeren; (617) 555-0177;02108',
  ';;;',
  'Bram;Vantongeren;555-01;02108',
].join('\r\n');

let demo, chromium;

beforeAll(async () => {
  demo = await startDemoServer();
  chromium = await launchChromium();
});

afterAll(async () => {
  await chromium.close();
  await demo.stop();
});

test('a messy file is imported with one column corrected, and its customer found and erased', async () => {
  const page = await openAs(chromium, demo.url, 'admin', '/settings/import');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'clients.csv', mimeType: 'text/csv', buffer: Buffer.from(MESSY) });
  await see(page, 'Left out: Reach at');
  await fillIn(page, { 'Reach at goes to': 'Phone' });
  await see(section(page, 'Problems'), '"555-01" isn\'t one complete phone number');
  expect(await faultsInBothSchemes(page)).toEqual([]);

  const [rejected] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download the rejected rows'),
  ]);
  expect(readFileSync(await rejected.path(), 'utf8')).toContain('Bram,Vantongeren,555-01,02108');
  await press(page, 'Import 1 row');
  await see(page, 'Imported 1 row.');

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('textbox').fill('617 555 0177');
  await page.getByRole('dialog').getByText('Odile Vantongeren').click();
  await see(section(page, 'Odile Vantongeren'), '02108');

  await press(page, 'Erase');
  await answer(page, 'Erase');
  await see(page, "The customer's personal details are erased.");
  expect(page.errors).toEqual([]);
});
