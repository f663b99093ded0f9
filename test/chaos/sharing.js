import { createClient } from 'graphql-ws';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { callTool, graphql, mutate, post } from '../support/built-server.js';

async function signInHolds({ token, servers: [one, other] }) {
  const id = await mutate(one.url, token, 'createStaffMember', 'CreateStaffMemberInput', {
    name: 'Rae',
    email: 'rae@example.test',
    roles: ['manager'],
  });
  const { inviteStaffMember } = await graphql(
    one.url,
    token,
    `mutation { inviteStaffMember(id: "${id}") { url } }`,
  );
  const body = JSON.stringify({
    token: inviteStaffMember.url.split('#token=')[1],
    password: 'correct horse battery',
  });
  const { headers } = await fetch(`${one.url}/auth/choose-password`, {
    method: 'POST',
    body,
    headers: { origin: one.url, 'content-type': 'application/json' },
  });
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  return (
    (await (await fetch(`${other.url}/auth/session`, { headers: { cookie } })).json()).staff?.id ===
    id
  );
}

async function conversationHolds({ token, servers: [one, other] }) {
  const { id: customer } = await callTool(`${one.url}/mcp`, token, 'create_customer', {
    name: 'Sam Talker',
  });
  const { id: asset } = await callTool(`${one.url}/mcp`, token, 'create_asset', {
    customer,
    make: 'Kia',
  });
  const { workOrderNumber } = await callTool(`${one.url}/mcp`, token, 'create_work_order', {
    asset,
    complaint: 'Noise',
  });
  const say = async ({ url }, text) =>
    JSON.parse(await post(`${url}/assistant/turns`, token, { text, conversationId: 'chaos' }));
  await say(one, `Cancel work order ${workOrderNumber} because the customer sold it`);
  return (await say(other, 'Confirm')).calls.some(
    ({ tool, result }) => tool === 'confirm_transaction' && result.ok,
  );
}

async function liveScreenHolds({ token, servers: [one, other] }) {
  const socket = createClient({
    url: `${other.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
  });
  const notices = socket.iterate({ query: 'subscription { shopChanged { topics } }' });
  await notices.next();
  await callTool(`${one.url}/mcp`, token, 'add_task', { title: 'Sweep up' });
  const notice = await Promise.race([notices.next(), sleep(20_000, undefined, { ref: false })]);
  await socket.dispose();
  return notice?.value.data.shopChanged.topics.includes('task');
}

/** Begun on one process and continued on the other, after all the faults. Confirmations and jobs cross in every repair. */
export async function auditSharing(shop) {
  const violations = [];
  for (const [what, holds] of Object.entries({
    'A sign-in': signInHolds,
    'A conversation': conversationHolds,
    'A live screen': liveScreenHolds,
  })) {
    if (!(await holds(shop)))
      violations.push(`${what} did not carry from one process to the other.`);
  }
  return violations;
}
