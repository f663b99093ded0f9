import { launchChromium } from '../support/chromium.js';
import { openAs, see } from '../support/dashboard.js';
import { startDemoServer } from '../support/demo-server.js';

const OPEN_JOBS = 500;
const ROUNDS = 9;

function median(values) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
}

async function medianMs(task) {
  const times = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const began = performance.now();
    await task(round);
    times.push(performance.now() - began);
  }
  return Math.round(median(times));
}

async function fillBoard(advisor) {
  const { workOrders, assets } = await advisor.graphql(
    '{ workOrders(open: true) { items { id } } assets { items { id } } }',
  );
  for (let count = workOrders.items.length; count < OPEN_JOBS; count += 1) {
    await advisor.graphql(
      'mutation ($input: CreateWorkOrderInput!) { createWorkOrder(input: $input) { id } }',
      {
        input: {
          assetId: assets.items[count % assets.items.length].id,
          complaint: `Noise number ${count}`,
        },
      },
    );
  }
}

/** Runs in the page: the time between frames while the longest lane scrolls. */
async function scrollFrames() {
  const lane = document.querySelector('.lane-cards');
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 240; frame += 1) {
    lane.scrollTop += 60;
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps.sort((one, other) => one - other);
}

test(`the board with ${OPEN_JOBS} open jobs`, async () => {
  const demo = await startDemoServer();
  const chromium = await launchChromium();
  try {
    await fillBoard(demo.advisor);
    const page = await openAs(chromium, demo.url, 'advisor');
    const cards = page.locator('[data-job]');
    expect(await cards.count()).toBe(OPEN_JOBS);

    const scriptBytes = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    );
    const load = await medianMs(async () => {
      await page.reload();
      await cards.nth(OPEN_JOBS - 1).waitFor({ state: 'attached' });
    });
    const update = await medianMs(async (round) => {
      await demo.technician.call('record_diagnostic', {
        workOrder: '1842',
        finding: `Fault ${round}`,
      });
      await page
        .locator('.card[href="/jobs/1842"]')
        .getByText(`Fault ${round}`)
        .waitFor({ state: 'attached' });
    });
    const gaps = await page.evaluate(scrollFrames);
    await see(page, `${OPEN_JOBS} open`);

    console.table({
      'Compressed script, KB': Math.round(scriptBytes / 1000),
      'Reload until every card is there, ms': load,
      'Tool call until its card changes, ms': update,
      'Frame while scrolling, median ms': Math.round(median(gaps)),
      'Frame while scrolling, 95th percentile ms': Math.round(gaps[Math.floor(gaps.length * 0.95)]),
    });
  } finally {
    await chromium.close();
    await demo.stop();
  }
}, 600_000);
