import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Actor } from '../support/actor.js';
import { installBayline } from '../support/bayline-process.js';
import { eventually } from '../support/eventually.js';
import { startMailServer } from '../support/mail-server.js';
import { addDestination, decideStep, settled } from '../support/runs.js';
import { startWebStandIn } from '../support/web-stand-in.js';

let bayline, web, mail;
beforeAll(async () => {
  [web, mail] = await Promise.all([startWebStandIn(), startMailServer()]);
  bayline = await installBayline({ ...mail.env, BAYLINE_ALLOWED_PRIVATE_HOSTS: web.host });
});
afterAll(async () => {
  await bayline.remove();
  await Promise.all([web.stop(), mail.stop()]);
});

it('finishes its runs after kill -9, and does nothing twice', async () => {
  const server = await bayline.start('serve');
  const { stdout } = await bayline.run([
    'setup',
    '--shop',
    'Crash Garage',
    '--time-zone',
    'UTC',
    '--admin-email',
    'owner@example.test',
    '--json',
  ]);
  let admin = new Actor(bayline.url, JSON.parse(stdout).token);

  const hangsOnce = (path) =>
    web.route(
      path,
      (response) =>
        web.at(path).length > 1 &&
        response
          .writeHead(200, { 'content-type': 'text/plain' })
          .end('A worn alternator whines under load.'),
    );
  await addDestination(admin, { name: 'Front', kind: 'slack', url: hangsOnce('/slack') });
  await addDestination(admin, { name: 'Books', kind: 'webhook', url: hangsOnce('/hook') });
  const steps = [
    { tool: 'add_task', arguments: { title: 'Sweep up' } },
    { tool: 'trigger_notification', arguments: { channel: 'email', text: { fromStep: 1 } } },
  ];
  const paused = await settled(
    admin,
    await admin.call('start_workflow', { goal: 'Add and tell', steps }),
  );
  await decideStep(admin, paused);
  await settled(admin, paused);

  const tokens = [];
  for (const channel of ['slack', 'webhook'])
    tokens.push(
      (await admin.call('trigger_notification', { channel, text: 'Hello' })).confirmationToken,
    );
  const fetching = await admin.call('submit_mission', {
    goal: 'alternators',
    sources: [hangsOnce('/page')],
  });
  await Promise.all(
    tokens.map((confirmationToken) => admin.call('confirm_transaction', { confirmationToken })),
  );
  await eventually(() => expect(web.seen).toHaveLength(3));
  await server.stop('SIGKILL');

  await bayline.start('serve');
  admin = admin.again();
  await decideStep(admin, paused);
  expect((await settled(admin, paused)).status).toBe('completed');
  expect((await mail.take('owner@example.test')).text).toMatch(/Sweep up/);
  expect((await admin.call('list_tasks')).total).toBe(1);
  expect((await settled(admin, fetching)).result.points).toHaveLength(1);

  const outcomes = async () =>
    (await admin.graphql('{ deliveries { items { destinationName status } } }')).deliveries.items;
  await eventually(async () =>
    expect(await outcomes()).toEqual(
      expect.arrayContaining([
        { destinationName: 'Front', status: 'unclear' },
        { destinationName: 'Books', status: 'sent' },
      ]),
    ),
  );
  expect(web.at('/slack')).toHaveLength(1);
  expect(new Set(web.at('/hook').map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(mail.inbox).toEqual([]);

  const path = join(bayline.folder, 'ledger.jsonl');
  writeFileSync(path, (await bayline.run(['ledger', 'export'])).stdout);
  expect((await bayline.run(['ledger', 'verify', path])).stdout).toMatch(/^Intact/);
}, 240_000);
