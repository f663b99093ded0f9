import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import request from 'supertest';
import { startDemoServer } from '../support/demo-server.js';

let demo, shop;
beforeAll(async () => {
  demo = await startDemoServer({ seed: false });
  shop = await demo.openShop();
});
afterAll(() => demo.stop());

const OPEN_1842 = { name: 'get_work_order', arguments: { workOrder: 1842 } };

function rpc(method, params, headers = {}) {
  return request(demo.url)
    .post('/mcp')
    .auth(shop.technician.token, { type: 'bearer' })
    .set({ accept: 'application/json, text/event-stream', ...headers })
    .send({ jsonrpc: '2.0', id: 1, method, params });
}

describe('MCP', () => {
  test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
    '%s completes a call',
    async (protocolVersion) => {
      const clientInfo = { name: 'test', version: '1' };
      const opened = await rpc('initialize', { protocolVersion, capabilities: {}, clientInfo });
      expect(opened.body.result.protocolVersion).toBe(protocolVersion);

      const called = await rpc('tools/call', OPEN_1842, {
        'mcp-protocol-version': protocolVersion,
      });
      expect(called.body.result.structuredContent.data.workOrderNumber).toBe('1842');
    },
  );

  test('a customer is offered a prompt, in the name of their shop', async () => {
    const client = await shop.customer.connect();
    const { prompts } = await client.listPrompts();
    const { messages } = await client.getPrompt({ name: prompts[0].name });
    expect(messages[0].content.text).toContain('my repairs at Northgate Auto Repair');
  });

  test('2026-07-28 completes a call', async () => {
    const client = new Client(
      { name: 'test', version: '1' },
      { versionNegotiation: { mode: { pin: '2026-07-28' } } },
    );
    const requestInit = { headers: { authorization: `Bearer ${shop.technician.token}` } };
    await client.connect(
      new StreamableHTTPClientTransport(new URL('/mcp', demo.url), { requestInit }),
    );

    expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect((await client.listTools()).tools.map((tool) => tool.name)).toContain('get_work_order');
    expect((await client.callTool(OPEN_1842)).structuredContent.data.workOrderNumber).toBe('1842');
    await client.close();
  });

  test('a result is speech, then the envelope as text', async () => {
    const { content, structuredContent } = (await rpc('tools/call', OPEN_1842)).body.result;
    expect(content[0].text).toContain('2019 Ford F-150');
    expect(JSON.parse(content[1].text)).toEqual(structuredContent);
    expect(content[1].annotations.audience).toEqual(['assistant']);
  });

  test('an unknown tool is a protocol error', async () => {
    expect((await rpc('tools/call', { name: 'make_coffee', arguments: {} })).body).toHaveProperty(
      'error.code',
    );
  });

  test('a caller is shown only the tools that it may use, within the toolsets that it asks for', async () => {
    expect(await shop.advisor.toolNames()).toContain('record_customer_decision');
    expect(await shop.technician.toolNames()).not.toContain('record_customer_decision');
    expect(await shop.advisor.again('/mcp?toolsets=reports').toolNames()).not.toContain(
      'compare_parts',
    );
    await expect(shop.advisor.again('/mcp?toolsets=nonsense').toolNames()).rejects.toThrow(
      /toolset/,
    );
  });

  test('every input schema is a flat object, which all model providers accept', async () => {
    const { tools } = await (await shop.admin.connect()).listTools();
    const keys = new Set(tools.flatMap((tool) => Object.keys(tool.inputSchema)));
    expect([...keys].sort()).toEqual(['additionalProperties', 'properties', 'required', 'type']);
  });
});

describe('each limit is named when it refuses', () => {
  test('a request of 256 KB', async () => {
    const { status, text } = await rpc('tools/call', {
      name: 'add_work_order_note',
      arguments: { note: 'x'.repeat(270_000) },
    });
    expect([status, text]).toEqual([413, expect.stringContaining('256 KB')]);
  });

  test('free text of 2,000 characters', async () => {
    const note = (length) => ({ workOrder: '1842', note: 'x'.repeat(length) });
    await shop.technician.call('add_work_order_note', note(2_000));
    expect(await shop.technician.refusal('add_work_order_note', note(2_001))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(/2,?000/),
    });
  });

  test('free text in GraphQL, and a page of a tool', async () => {
    const { id: workOrderId } = await shop.advisor.call('get_work_order', { workOrder: '1842' });
    const refusals = [
      await shop.advisor.graphqlRefusal(
        'mutation ($input: AddWorkOrderNoteInput!) { addWorkOrderNote(input: $input) { text } }',
        { input: { workOrderId, text: 'x'.repeat(2_001) } },
      ),
      await shop.advisor.refusal('list_open_work_orders', { limit: 201 }),
    ];

    expect(refusals).toMatchObject([
      { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('at most 2,000 characters') },
      { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('at most 200') },
    ]);
  });

  test.each([
    ['a page of 200 rows', '{ customers(limit: 201) { items { id } } }', /200/],
    [
      'a depth of 10',
      `{ workOrder(reference: "1842") { asset { customer { assets { ${'customer { assets { '.repeat(4)}id${' }'.repeat(11)} } }`,
      /10/,
    ],
    [
      'the cost of a query',
      '{ workOrders(limit: 200) { items { customer { assets { customer { assets { customer { assets { id make model } } } } } } } } }',
      /cost/i,
    ],
  ])('%s', async (_, query, named) => {
    expect(await shop.advisor.graphqlRefusal(query)).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(named),
    });
  });
});

test('paging by cursor gives every row once', async () => {
  const query =
    'query ($cursor: ID) { parts(limit: 5, cursor: $cursor) { items { id } nextCursor } }';
  const paged = [];
  let cursor;
  do {
    const { parts } = await shop.advisor.graphql(query, { cursor });
    paged.push(...parts.items);
    cursor = parts.nextCursor;
  } while (cursor);

  expect(paged.length).toBeGreaterThan(10);
  expect(paged).toEqual(
    (await shop.advisor.graphql('{ parts(limit: 200) { items { id } } }')).parts.items,
  );
});

test('/health answers without a credential', () => request(demo.url).get('/health').expect(200));
