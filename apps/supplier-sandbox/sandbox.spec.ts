import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import request from 'supertest';
import { startSupplierSandbox, type SupplierSandbox } from './index.js';

const alternator = {
  sku: 'AP-5410',
  quantity: 1,
  expectedUnitCostCents: 15900,
  expectedShippingCents: 1200,
};

let folder: string;
let sandbox: SupplierSandbox;

const anvil = () => request.agent(`${sandbox.url}/anvil`).auth('sandbox-anvil', { type: 'bearer' });
const order = (key, lines = [alternator]) =>
  anvil().post('/orders').set('Idempotency-Key', key).send({ lines });
const setFaults = (faults) => request(sandbox.url).put('/anvil/faults').send(faults).expect(200);
const allOrders = async () => (await request(sandbox.url).get('/orders')).body.orders;
const stock = async () => (await anvil().get('/offers/AP-5410')).body.quantityAvailable;

async function restart() {
  await sandbox.close();
  sandbox = await startSupplierSandbox({ port: 0, folder });
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'supplier-sandbox-'));
  sandbox = await startSupplierSandbox({ port: 0, folder });
});

afterEach(async () => {
  await sandbox.close();
  rmSync(folder, { recursive: true });
});

describe('offers', () => {
  it('quotes only what this supplier sells, by part or by SKU in any case', async () => {
    const parts = [
      { brand: 'Voltrek', partNumber: 'VR-130R' },
      { brand: 'Dynacore', partNumber: 'DC-200P' },
    ];
    const offer = {
      ...parts[0],
      sku: 'AP-5410',
      unitCostCents: 15900,
      shippingCents: 1200,
      currency: 'USD',
      quantityAvailable: 500,
      leadDays: 0,
    };
    await anvil()
      .post('/offers/search')
      .send({ parts })
      .expect(200, { offers: [offer] });
    await anvil().get('/offers/ap-5410').expect(200, offer);
    await anvil().get('/offers/BS-7842').expect(404);
  });

  it("refuses another supplier's key", async () => {
    await request(sandbox.url)
      .get('/crest/offers/CA-9019')
      .auth('sandbox-anvil', { type: 'bearer' })
      .expect(401);
  });

  it('refuses requests that it cannot read', async () => {
    const parts = Array(201).fill({ brand: 'Voltrek', partNumber: 'VR-130R' });
    await anvil().post('/offers/search').send({ parts }).expect(400, /200/);
    await anvil()
      .post('/offers/search')
      .type('json')
      .send('{')
      .expect(400, /invalid_request/);
    await anvil()
      .post('/orders')
      .send({ lines: [alternator] })
      .expect(400, /Idempotency-Key/);
    await request(sandbox.url).put('/anvil/faults').send({ dwon: true }).expect(400, /dwon/);
  });
});

describe('orders', () => {
  it('charges shipping once a line and rounds a fractional quantity half up', async () => {
    const oil = {
      sku: 'AP-9530',
      quantity: 4.225,
      expectedUnitCostCents: 620,
      expectedShippingCents: 400,
    };
    const { body } = await order('po-1', [{ ...alternator, quantity: 2 }, oil]).expect(201);
    expect(body).toEqual({
      orderId: expect.any(String),
      reference: 'po-1',
      status: 'accepted',
      totalCents: 31800 + 1200 + 2620 + 400,
      leadDays: 0,
    });
    expect(await stock()).toBe(498);
  });

  it('makes one order of many requests with one key, whatever has changed since', async () => {
    const replies = await Promise.all([1, 2, 3].map(() => order('po-1')));
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 200, 201]);

    await setFaults({ refuses: true, priceChangeCents: 500 });
    await order('po-1').expect(200, replies[0].body);
    await order('po-1', [{ ...alternator, quantity: 2 }]).expect(400);
    expect(await allOrders()).toEqual([
      { ...replies[0].body, supplier: 'anvil', lines: [alternator] },
    ]);
  });

  it.each([
    ['price_changed', { priceChangeCents: 100 }, [alternator]],
    ['price_changed', {}, [{ ...alternator, expectedShippingCents: 0 }]],
    ['out_of_stock', { outOfStock: true }, [alternator]],
    ['out_of_stock', {}, [alternator, { ...alternator, quantity: 500 }]],
    ['unknown_sku', {}, [alternator, { ...alternator, sku: 'AP-0000' }]],
    ['refused', { refuses: true }, [alternator]],
  ])('answers %s under %j and keeps no order', async (code, faults, lines) => {
    await setFaults(faults);
    const { body } = await order('po-1', lines).expect(409);
    expect(body.error.code).toBe(code);
    await anvil().get('/orders/po-1').expect(404);
  });

  it('cancels unless it is too late, and puts the stock back', async () => {
    await anvil().post('/orders/po-1/cancel').expect(404);
    const { body } = await order('po-1');
    await setFaults({ refuses: true });
    await anvil().post('/orders/po-1/cancel').expect(409);

    await setFaults({});
    await anvil()
      .post('/orders/po-1/cancel')
      .expect(200, { ...body, status: 'cancelled' });
    await anvil()
      .post('/orders/po-1/cancel')
      .expect(200, { ...body, status: 'cancelled' });
    expect(await stock()).toBe(500);
  });

  it('keeps orders and cancellations through restarts and a torn last write', async () => {
    await order('po-1');
    await anvil().post('/orders/po-1/cancel');
    appendFileSync(join(folder, 'orders.jsonl'), '{"orderId":"to');
    await restart();
    await order('po-2').expect(201);
    await restart();

    expect(await allOrders()).toMatchObject([
      { reference: 'po-1', status: 'cancelled' },
      { reference: 'po-2', status: 'accepted' },
    ]);
    expect(await stock()).toBe(499);
  });
});

describe('faults', () => {
  it('takes one supplier down until a reset, which also forgets the orders', async () => {
    await order('po-1');
    await setFaults({ down: true });
    await anvil().get('/offers/AP-5410').expect(503);
    await request(sandbox.url)
      .get('/crest/offers/CA-9019')
      .auth('sandbox-crest', { type: 'bearer' })
      .expect(200);

    await request(sandbox.url).post('/reset').expect(200);
    expect(await stock()).toBe(500);
    await restart();
    expect(await allOrders()).toEqual([]);
  });

  it('accepts an order and loses the reply, then answers the retry', async () => {
    await setFaults({ losesReply: true });
    await expect(order('po-1')).rejects.toThrow('socket hang up');
    await order('po-1').expect(200);
  });

  it('holds a reply without keeping the sandbox from closing', async () => {
    await setFaults({ holdsReply: true });
    const hungUp = expect(order('po-1')).rejects.toThrow('socket hang up');
    while ((await allOrders()).length === 0) await sleep(10);

    await restart();
    await hungUp;
    await anvil().get('/orders/po-1').expect(200);
  });

  it('answers late when slow, and drops what still waits at a stop', async () => {
    await setFaults({ slowMs: 20 });
    await order('po-1').expect(201);
    await setFaults({ slowMs: 600_000 });
    await expect(order('po-2').timeout(100)).rejects.toThrow('Timeout');

    await restart();
    expect(await allOrders()).toMatchObject([{ reference: 'po-1' }]);
  });
});
