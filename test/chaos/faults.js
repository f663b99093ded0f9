import { setTimeout as sleep } from 'node:timers/promises';
import { attemptTool } from '../support/built-server.js';
import { pick } from './random.js';

const REPAIRS_A_ROUND = 100;
const KINDS = ['kill', 'restartDatabase', 'loseReplies'];

/** Brings each kind of fault once in every hundred repairs, in a seeded order, while they are under way. */
export class Faults {
  tally = { kills: 0, databaseRestarts: 0, spellsOfLostReplies: 0 };
  #running = Promise.resolve();
  #progress = 0;

  constructor(shop, random, repairs) {
    const rounds = Array.from({ length: Math.ceil(repairs / REPAIRS_A_ROUND) }, () =>
      KINDS.map((kind) => ({ kind, order: random() })).sort((a, b) => a.order - b.order),
    );
    Object.assign(this, {
      shop,
      random,
      plan: rounds.flat(),
      spacing: Math.max(1, Math.floor(repairs / (rounds.flat().length + 1))),
    });
  }

  /** Called as each repair begins. It resolves once the fault before has passed, so that none is left for the end. */
  async noteProgress() {
    const next = ++this.#progress % this.spacing === 0 && this.plan.shift();
    if (!next) return;
    const before = this.#running;
    this.#running = before.then(() => this[next.kind]());
    await before;
  }

  finish() {
    return this.#running;
  }

  async kill() {
    await sleep(this.random() * 1_000);
    await this.shop.killAndRestart(pick(this.random, [0, 1]));
    this.tally.kills++;
  }

  /** While it is away, each process must say so clearly. */
  async restartDatabase() {
    const { postgres, servers, token } = this.shop;
    await sleep(this.random() * 1_000);
    await postgres.crashAndRestart(async () => {
      for (const { url } of servers) {
        const { status } = await fetch(`${url}/health`);
        const { error } = await attemptTool(`${url}/mcp`, token, 'list_open_work_orders');
        if (status !== 503 || !error?.retryable)
          throw new Error(
            `With no database, /health gave ${status} and a tool gave ${JSON.stringify(error)}`,
          );
      }
    });
    this.tally.databaseRestarts++;
  }

  /** Until an order has really been accepted unheard, or ten seconds have passed. */
  async loseReplies() {
    const { sandbox, suppliers } = this.shop;
    const set = (faults) =>
      Promise.all(
        suppliers.map((slug) =>
          fetch(`${sandbox.url}/${slug}/faults`, {
            method: 'PUT',
            headers: { 'content-type': 'application/json' },
            body: JSON.stringify(faults),
          }),
        ),
      );
    const orders = async () => (await (await fetch(`${sandbox.url}/orders`)).json()).orders.length;
    await set({ losesReply: true });
    const before = await orders();
    for (let waited = 0; waited < 10_000 && (await orders()) < before + 2; waited += 200)
      await sleep(200);
    await set({});
    this.tally.spellsOfLostReplies++;
  }
}
