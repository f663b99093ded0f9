import { startDemoServer } from '../support/demo-server.js';

let demo, shop;
beforeAll(async () => {
  demo = await startDemoServer({ seed: false });
  shop = await demo.openShop();
});
afterAll(() => demo.stop());

test.each(['1842', '9999'])(
  'a host that drops the text blocks still has the sentence about work order %s',
  async (workOrder) => {
    const client = await shop.advisor.connect();
    const result = await client.callTool({ name: 'get_work_order', arguments: { workOrder } });

    expect(result.structuredContent.speech).toMatch(/\w+ \w+.*\.$/);
    expect(result.structuredContent.speech).toBe(result.content[0].text);
  },
);
