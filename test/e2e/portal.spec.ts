import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { tokenIn } from '../support/browser-client.js';
import { eventually } from '../support/eventually.js';
import { startMailServer } from '../support/mail-server.js';
import { hire, pairingCode, signInByEmail } from '../support/people.js';
import { addPhoto } from '../support/photos.js';
import { startRealServer } from '../support/real-server.js';
import { ACCOUNT, callWebhook, startTwilio } from '../support/twilio.js';

const PRIVATE = /cost|profit|supplier|:4321\b|Slow to pay/i;
let server, mail, twilio, admin;
let lastPhone = 14155550110;

beforeAll(async () => {
  [mail, twilio] = await Promise.all([startMailServer(), startTwilio()]);
  server = await startRealServer({ ...mail.env, ...twilio.env });
  admin = await server.setUpShop();
});
afterAll(() => Promise.all([server.stop(), mail.stop(), twilio.stop()]));

const addPart = (workOrder, job, unitPriceCents) =>
  admin.call('add_estimate_line', {
    workOrder,
    job,
    kind: 'part',
    description: job,
    unitCostCents: 4321,
    unitPriceCents,
  });

/** A new customer's car, with $300 of brakes and a $100 belt on its estimate. */
async function checkIn(details = {}) {
  const phone = `+${lastPhone++}`;
  const customer = await admin.call('create_customer', { name: 'Jordan Reyes', phone, ...details });
  const asset = await admin.call('create_asset', { customer: customer.id, make: 'Ford' });
  const { id, workOrderNumber } = await admin.call('create_work_order', {
    asset: asset.id,
    complaint: 'Noise',
  });
  await admin.call('add_work_order_note', { workOrder: id, note: 'Slow to pay' });
  await addPart(id, 'Brakes', 30000);
  const { revision, jobs } = await addPart(id, 'Belt', 10000);
  const choice = { revision, approve: [jobs[0].id], decline: [jobs[1].id] };
  const signed = { ...choice, signature: 'J. Reyes', totalCents: 30000 };
  return { id, number: workOrderNumber, customerId: customer.id, phone, choice, signed };
}

const CREATE_LINK = 'mutation ($id: ID!) { link: createApprovalLink(workOrderId: $id) { url } }';
const linkFor = async ({ id }) => tokenIn((await admin.graphql(CREATE_LINK, { id })).link.url);
const open = (token, file = '') =>
  request(server.url).get(`/portal/api/link/${file}`).set('x-approval-token', token);
const post = (token, action, body) =>
  request(server.url).post(`/portal/api/link/${action}`).set('x-approval-token', token).send(body);

async function recordOf({ number }) {
  const { workOrder } = await admin.graphql(`{ workOrder(reference: "${number}") {
    approval { status } authorizations { decidedBy channel contact takenBy approvedTotalCents }
    messages { status problem channel body } } }`);
  return workOrder;
}

describe('an approval link', () => {
  it('comes by email, changes nothing when opened, and takes one signed answer', async () => {
    const job = await checkIn({ email: 'jordan@example.test' });
    await admin.call('request_customer_approval', { workOrder: job.id });
    const token = tokenIn((await mail.take('jordan@example.test')).text);

    const { body, text } = await open(token).expect(200);
    expect(body.estimate).toMatchObject({ canDecide: true, totalCents: 40000 });
    expect(text).not.toMatch(PRIVATE);
    expect((await post(token, 'total', job.choice)).body.totalCents).toBe(30000);
    expect(await recordOf(job)).toMatchObject({
      approval: { status: 'pending' },
      authorizations: [],
    });

    const replies = await Promise.all([1, 2, 3].map(() => post(token, 'decision', job.signed)));
    expect(replies.map(({ status }) => status)).toEqual([204, 204, 204]);
    const record = await recordOf(job);
    expect(record.approval.status).toBe('partly_approved');
    expect(record.authorizations).toEqual([
      {
        decidedBy: 'J. Reyes',
        channel: 'portal',
        contact: 'jordan@example.test',
        takenBy: null,
        approvedTotalCents: 30000,
      },
    ]);
    expect(JSON.stringify(record)).not.toContain(token);

    const { approve, decline } = job.choice;
    const reversed = await post(token, 'decision', {
      ...job.signed,
      approve: decline,
      decline: approve,
    });
    expect(reversed.body.error.message).toContain('To change an answer, call');
  });

  it('refuses an answer that is unsigned, unclear or for another total', async () => {
    const job = await checkIn();
    const token = await linkFor(job);
    for (const [change, problem] of [
      [{ signature: ' ' }, /signature/i],
      [{ decline: job.choice.approve }, /only once/],
      [{ approve: [randomUUID()] }, /on this estimate/],
      [{ totalCents: 100 }, /not the one you were shown/],
    ]) {
      const { body } = await post(token, 'decision', { ...job.signed, ...change });
      expect(body.error.message).toMatch(problem);
    }
    expect((await recordOf(job)).authorizations).toEqual([]);
    expect((await open(token.slice(0, -1)).expect(404)).text).toContain('ask the shop');
  });

  it.each([
    [
      'superseded',
      /changed this estimate.*send the new one/,
      async (job) => {
        await addPart(job.id, 'Belt', 500);
        await linkFor(job);
        job.signed.revision += 1;
      },
    ],
    ['expired', /expired.*new one/, () => (server.clock.offsetMs += 60 * 86_400_000)],
    [
      'for a cancelled repair',
      /cancelled.*call/,
      (job) => admin.callAndConfirm('cancel_work_order', { workOrder: job.id, reason: 'Sold' }),
    ],
  ])('approves nothing when it is %s, and says what to do', async (_, problem, outdate) => {
    const job = await checkIn();
    const token = await linkFor(job);
    await outdate(job);

    expect((await open(token)).body).toEqual({
      shop: expect.anything(),
      problem: expect.stringMatching(problem),
    });
    expect((await post(token, 'decision', job.signed)).body.error.message).toMatch(problem);
    expect((await recordOf(job)).authorizations).toEqual([]);
  });

  it('is not for a technician to make, and is no credential elsewhere', async () => {
    const job = await checkIn();
    const technician = await hire(admin, 'technician');
    expect((await technician.graphqlRefusal(CREATE_LINK, job)).code).toBe('PERMISSION_DENIED');

    const token = await linkFor(job);
    await request(server.url)
      .get('/portal/api/repairs')
      .auth(token, { type: 'bearer' })
      .expect(401);
    await post(token, 'decision', job.signed).expect(204);
    expect((await recordOf(job)).authorizations[0].contact).toMatch(/^a link from /);
  });
});

it('shows a signed-in customer their own repair once it is sent, and takes their answer', async () => {
  const [job, other] = [await checkIn(), await checkIn()];
  const browser = await signInByEmail(server.url, mail, 'owner-of-ford@example.test');
  await browser.get('/portal/api/repairs').expect(403);
  await browser.submit('/auth/customer/pair', { code: await pairingCode(admin, job.customerId) });
  const path = `/portal/api/repairs/${job.number}`;

  expect((await browser.get('/portal/api/repairs')).body.items).toMatchObject([
    { repairNumber: job.number },
  ]);
  expect((await browser.get(path)).body.estimate).toBeNull();
  expect((await browser.post(`${path}/total`, job.choice)).status).toBe(409);

  await Promise.all([linkFor(job), linkFor(other)]);
  await admin.call('send_customer_message', { workOrder: job.id, body: 'Have a look' });
  const { body, text } = await browser.get(path);
  expect(body.messages).toMatchObject([{ fromShop: true, body: 'Have a look' }]);
  expect(text).not.toMatch(PRIVATE);

  expect(
    (await browser.post(`/portal/api/repairs/${other.number}/decision`, other.signed)).status,
  ).toBe(404);
  await browser.submit(`${path}/decision`, job.signed);
  expect((await browser.get(path)).body.estimate).toMatchObject({
    canDecide: false,
    approvedTotalCents: 30000,
  });
});

it("shows a link its own repair's photos and discount, and the invoice only to its owner", async () => {
  const [job, other] = [await checkIn(), await checkIn()];
  const { item } = await admin.call('record_inspection_item', {
    workOrder: job.id,
    item: 'Belt',
    rating: 'urgent',
  });
  const photo = `photos/${await addPhoto(admin, item.id)}`;
  const { revision } = await admin.call('add_estimate_line', {
    workOrder: job.id,
    job: 'Coupon',
    kind: 'discount',
    description: 'Coupon',
    unitPriceCents: 2000,
  });
  const [token, otherToken] = [await linkFor(job), await linkFor(other)];

  expect((await open(token)).body.inspection).toMatchObject([{ name: 'Belt', rating: 'urgent' }]);
  await open(token, photo).expect('content-type', 'image/jpeg');
  await open(token, 'estimate.pdf').expect('content-type', 'application/pdf');
  await open(otherToken, photo).expect(404);
  await post(token, 'decision', { ...job.signed, revision, totalCents: 28000 }).expect(204);

  await admin.call('complete_job', { workOrder: job.id });
  await admin.callAndConfirm('issue_invoice', { workOrder: job.id });
  await admin.callAndConfirm('record_payment', {
    workOrder: job.id,
    amountCents: 8000,
    method: 'cash',
  });
  const browser = await signInByEmail(server.url, mail, 'payer@example.test');
  await browser.submit('/auth/customer/pair', { code: await pairingCode(admin, job.customerId) });
  const { body, text } = await browser.get(`/portal/api/repairs/${job.number}`);
  expect(body.invoice).toMatchObject({ totalCents: 28000, balanceCents: 20000 });
  expect(text).not.toMatch(PRIVATE);
  await browser
    .get(`/portal/api/repairs/${job.number}/invoice.pdf`)
    .expect('content-type', 'application/pdf');
  await browser.get(`/portal/api/repairs/${other.number}/estimate.pdf`).expect(404);
});

describe('texts', () => {
  const SET_UP =
    'mutation ($input: TwilioAccountInput!) { setUpTwilio(input: $input) { repliesUrl } }';
  const CONSENT =
    'mutation ($customerId: ID!) { recordTextConsent(customerId: $customerId, given: true) { state } }';
  let repliesUrl;

  const say = ({ id }, body = 'It is ready') =>
    admin.call('send_customer_message', { workOrder: id, body });
  const reply = ({ phone }, Body, MessageSid = randomUUID()) =>
    callWebhook(repliesUrl, { From: phone, Body, MessageSid });
  const firstMessageIs = (job, expected) =>
    eventually(async () => expect((await recordOf(job)).messages[0]).toMatchObject(expected));

  async function checkInForTexts(details) {
    const job = await checkIn(details);
    await admin.graphql(CONSENT, job);
    return job;
  }

  it('are called working only when Twilio accepts the account and the number', async () => {
    for (const [change, state, detail] of [
      [{ authToken: 'wrong' }, 'failing', /auth token/],
      [{ fromNumber: '415 555 0199' }, 'failing', /doesn't belong/],
      [{}, 'working', /No text was sent/],
    ]) {
      ({ repliesUrl } = (
        await admin.graphql(SET_UP, { input: { ...ACCOUNT, ...change } })
      ).setUpTwilio);
      const { result } = await admin.graphql(
        'mutation { result: testIntegration(name: "twilio") { state detail } }',
      );
      expect(result).toEqual({ state, detail: expect.stringMatching(detail) });
    }
  });

  it('go only to a number that has agreed, and only if they fit', async () => {
    const job = await checkIn();
    expect(await say(job)).toMatchObject({
      status: 'not_sent',
      problem: "the customer hasn't agreed to texts",
    });

    await admin.graphql(CONSENT, job);
    expect((await say(job, 'x'.repeat(1600))).problem).toContain('1,600');
    await admin.graphql(
      `mutation { updateCustomer(id: "${job.customerId}", input: { phone: "415 555 0198" }) { id } }`,
    );
    expect((await say(job)).status).toBe('not_sent');
  });

  it('carry the approval link, and follow its delivery in any order', async () => {
    const job = await checkInForTexts({ email: 'also@example.test' });
    await admin.call('request_customer_approval', { workOrder: job.id });
    await firstMessageIs(job, { status: 'sent', channel: 'sms' });
    const [{ From, Body, StatusCallback }] = twilio.textsTo(job.phone);
    expect([From, Body]).toEqual([
      ACCOUNT.fromNumber,
      expect.stringMatching(/^Test Garage.*STOP/s),
    ]);
    await open(tokenIn(Body)).expect(200);

    await callWebhook(StatusCallback, { MessageStatus: 'undelivered', ErrorCode: '30003' });
    await firstMessageIs(job, { status: 'failed', problem: expect.stringContaining('30003') });
    for (const MessageStatus of ['delivered', 'sent', 'failed'])
      await callWebhook(StatusCallback, { MessageStatus });
    await firstMessageIs(job, { status: 'delivered', problem: null });
  });

  it('put a signed reply in the inbox once, where a yes approves nothing', async () => {
    const job = await checkInForTexts();
    await admin.call('request_customer_approval', { workOrder: job.id });
    await firstMessageIs(job, { status: 'sent' });

    const forged = await callWebhook(
      repliesUrl,
      { From: job.phone, Body: 'Forged', MessageSid: 'SM0' },
      'another-token',
    );
    expect(forged.status).toBe(403);
    for (const sid of ['SM1', 'SM1'])
      expect((await reply(job, 'Yes & thanks 👍', sid)).status).toBe(200);

    const { inbox } = await admin.graphql(
      '{ inbox: unhandledMessages { items { status body workOrder { number } } } }',
    );
    expect(inbox.items.filter(({ status }) => status === 'received')).toEqual([
      { status: 'received', body: 'Yes & thanks 👍', workOrder: { number: job.number } },
    ]);
    expect((await recordOf(job)).approval.status).toBe('pending');
  });

  it('stop at STOP, even one that is queued, until the customer texts START', async () => {
    const job = await checkInForTexts();
    twilio.refusals.set(job.phone, [[429, 20429]]);
    await say(job);
    await firstMessageIs(job, { status: 'queued', problem: expect.stringContaining('429') });

    await reply(job, 'Stop');
    await firstMessageIs(job, {
      status: 'not_sent',
      problem: expect.stringContaining('opted out'),
    });
    expect(twilio.textsTo(job.phone)).toEqual([]);
    expect((await admin.graphqlRefusal(CONSENT, job)).message).toContain('START');

    await reply(job, 'START');
    expect((await say(job)).status).toBe('queued');
  });

  it.each(['STOPALL', 'unsubscribe', 'End.', 'QUIT', 'revoke', 'optout', ' Cancel '])(
    'stop at "%s"',
    async (word) => {
      const job = await checkInForTexts();
      await reply(job, word);
      expect((await say(job)).problem).toContain('opted out');
    },
  );

  it('that tell of a hazard get the instruction, and reach the shop as urgent', async () => {
    const job = await checkInForTexts();
    await reply(job, 'No smell of gas');
    expect((await admin.call('get_service_queue')).items).toEqual([]);

    for (const sid of ['SM2', 'SM2']) await reply(job, 'I smell gas', sid);
    expect((await admin.call('get_service_queue')).items).toMatchObject([
      { hazard: 'gas', urgency: 'urgent', description: 'I smell gas' },
    ]);
    await eventually(() =>
      expect(twilio.textsTo(job.phone)).toMatchObject([
        { Body: expect.stringContaining('get everyone outside') },
      ]),
    );

    await reply({ phone: '+14155550109' }, 'The outlet is sparking');
    const { messages } = await admin.graphql('{ messages(limit: 2) { items { subject body } } }');
    expect(messages.items).toContainEqual({
      subject: 'Urgent: a text tells of danger',
      body: expect.stringMatching(/14155550109.*sparking/s),
    });
  });

  it('that may tell of a hazard get the question, and a yes is a stop', async () => {
    const job = await checkInForTexts();
    await reply(job, 'The cab gets hazy with the heater on', 'SM-doubt');
    await eventually(() =>
      expect(twilio.textsTo(job.phone)).toMatchObject([
        { Body: expect.stringContaining('Text us yes or no') },
      ]),
    );
    await reply(job, 'Yeah, a bit', 'SM-yes');
    await reply(job, 'False alarm', 'SM-clear');
    expect((await admin.call('get_service_queue')).items).toContainEqual(
      expect.objectContaining({
        urgency: 'urgent',
        description: expect.stringMatching(/hazy.*Yeah, a bit.*no danger/s),
      }),
    );
  });

  it('stop when Twilio knows of an opt-out that never reached us', async () => {
    const job = await checkInForTexts();
    twilio.refusals.set(job.phone, [[400, 21610]]);
    await say(job);
    await firstMessageIs(job, { status: 'failed' });
    expect((await say(job)).status).toBe('not_sent');
  });
});
