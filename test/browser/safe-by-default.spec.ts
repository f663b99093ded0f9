import { readFileSync } from 'node:fs';
import { launchChromium } from '../support/chromium.js';
import { answer, fillIn, openAs, openTab, press, section, see } from '../support/dashboard.js';
import { startDemoServer } from '../support/demo-server.js';

let demo, chromium, page;

beforeAll(async () => {
  demo = await startDemoServer();
  chromium = await launchChromium();
});
afterEach(() => page.close());
afterAll(() => Promise.all([chromium.close(), demo.stop()]));

const open = async (role, path) => (page = await openAs(chromium, demo.url, role, path));

test('granting a role says what the person has now, and what will change', async () => {
  await open('admin', '/settings/people');
  await press(page, 'Grant a role to Terry Alvarez');
  const dialog = page.getByRole('dialog');
  await see(dialog, 'already has the role Technician, with no end date. Nothing will change.');

  await fillIn(dialog, { 'Last day': '2027-04-02' });
  await see(dialog, 'This shortens it: it will end on Apr 2, 2027.');

  await fillIn(dialog, { Role: 'Manager' });
  await see(dialog, 'Terry Alvarez gains the role Manager, until Apr 2, 2027.');
});

test('an advisor revokes an approval link', async () => {
  await demo.advisor.call('create_estimate', { workOrder: '1842', supplierSku: 'CA-9019' });
  await open('advisor', '/jobs/1842');
  await press(page, 'Link or QR code');
  const url = await page.getByRole('dialog').locator('code').innerText();
  await answer(page, 'Done');
  await see(page, 'Approval link: a link from Avery Chen');

  await press(section(page, 'Consent'), 'Revoke');
  await answer(page, 'Revoke');

  await page.getByText('Approval link:').waitFor({ state: 'detached' });
  await page.goto(url);
  await see(page, 'This link has been withdrawn');
});

test('a task is linked to the customer that it is about', async () => {
  await open('advisor', '/tasks/new');
  await fillIn(page, {
    Title: 'Ring Jordan',
    'About a customer': 'Jordan Reyes',
  });
  await page.getByRole('option', { name: /Jordan Reyes/ }).click();
  await press(page, 'Add the task');
  await see(page, 'Ring Jordan');

  const { tasks } = await demo.advisor.graphql('{ tasks { items { title customerName } } }');
  expect(tasks.items).toContainEqual({ title: 'Ring Jordan', customerName: 'Jordan Reyes' });
});

/** Runs in the page: the least that an MCP Apps host does. What its model is told goes in `told`. */
function hostCard({ html, shown }) {
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc: html,
    width: 600,
    height: 500,
  });
  const send = (message) => frame.contentWindow.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const answers = {
    'ui/initialize': ({ protocolVersion }) => ({
      protocolVersion,
      hostInfo: { name: 'test', version: '1' },
      hostCapabilities: { serverTools: {}, updateModelContext: { text: {} } },
      hostContext: {},
    }),
    'tools/call': (params) => globalThis.callTool(params),
    'ui/update-model-context': (params) => {
      globalThis.told = params;
      return {};
    },
  };
  addEventListener('message', async ({ data: { id, method, params } }) => {
    if (method === 'ui/notifications/initialized')
      send({ method: 'ui/notifications/tool-result', params: shown });
    if (answers[method]) send({ id, result: await answers[method](params) });
  });
  document.body.append(frame);
}

test("after a tap on a card, the host's model is told what happened", async () => {
  const client = await demo.advisor.connect();
  const shown = await client.callTool({
    name: 'cancel_work_order',
    arguments: { workOrder: '1843', reason: 'Sold' },
  });
  page = await openTab(chromium, demo.url);
  await page.exposeFunction('callTool', ({ name, arguments: input }) =>
    client.callTool({ name, arguments: input }),
  );
  await page.evaluate(hostCard, { html: readFileSync('dist/cards/cards.html', 'utf8'), shown });

  await press(page.frameLocator('iframe'), 'Confirm');

  const told = await (await page.waitForFunction('globalThis.told')).jsonValue();
  expect(told.content[0].text).toMatch(/called confirm_transaction\. .*cancelled/i);
  expect(told.structuredContent).toMatchObject({ ok: true, data: { kind: 'cancel_work_order' } });
});
