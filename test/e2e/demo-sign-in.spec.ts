import { Actor } from '../support/actor.js';
import { installBayline } from '../support/bayline-process.js';
import { BrowserClient } from '../support/browser-client.js';
import { startDemoServer } from '../support/demo-server.js';
import { demoMail } from '../support/mail-server.js';

let demo;

beforeAll(async () => {
  demo = await startDemoServer();
});
afterAll(() => demo.stop());

test('one click signs in as staff and as a customer, and both outlast a reset', async () => {
  const browser = new BrowserClient(demo.url);
  const { items } = (await browser.get('/demo/personas')).body;
  expect(items).toContainEqual(
    expect.objectContaining({ persona: 'demo-advisor', role: 'service advisor' }),
  );
  await browser.submit('/demo/sign-in', { persona: 'demo-advisor' });
  await browser.submit('/demo/sign-in', { persona: 'demo-customer' });
  expect((await browser.post('/demo/sign-in', { persona: 'nobody' })).status).toBe(404);
  const { token } = await browser.submit('/auth/customer/page-token');

  await demo.advisor.call('create_estimate', { workOrder: '1842', supplierSku: 'BS-7842' });
  const bayline = await installBayline({ PORT: new URL(demo.url).port });
  expect(await bayline.run(['demo', 'reset']).finally(bayline.remove)).toMatchObject({ code: 0 });
  expect((await demo.advisor.call('get_job_status', { workOrder: '1842' })).estimate).toBeNull();

  expect((await browser.graphql('{ me { roles } }')).me.roles).toEqual(['service_advisor']);
  expect((await browser.session()).customer).toMatchObject({ name: 'Jordan Reyes', linked: true });
  await new Actor(demo.url, token, '/customer/mcp').call('get_my_repair', { repairNumber: '1842' });
});

test('the demo keeps its mail, and says that it was not sent', async () => {
  const { speech } = await demo.advisor.attempt('send_customer_message', {
    workOrder: '1842',
    body: 'It is ready.',
  });
  expect(speech).toContain('was not sent, because the demo keeps its mail');
  const { email } = await demo.advisor.call('get_customer', { workOrder: '1842' });
  expect((await demoMail(demo.url).take(email)).text).toContain('It is ready.');
});
