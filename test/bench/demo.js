import { callTool } from '../support/built-server.js';
import { assistantTurn } from './assistant-turn.js';
import { boardScrolling, boardUpdate } from './board.js';
import { startThrowaway } from './throwaway.js';
import { percentile, report, timed } from './load.js';

const workflow = {
  name: 'Finding, ranking and drafting for overdue tasks',
  targetMs: 4_000,
  async sample(url) {
    const call = (name, args) => callTool(`${url}/mcp`, 'demo-manager', name, args);
    const times = [];
    while (times.length < 10) {
      times.push(
        await timed(async () => {
          const { runId } = await call('start_workflow', { goal: 'Overdue follow-up' });
          if (!(await call('collect_report', { runId })).result?.drafts.length)
            throw new Error('The workflow drafted nothing.');
        }),
      );
    }
    return times;
  },
};

/** What a person waits for, in the demo on the embedded database. */
export async function measureDemo() {
  const demo = await startThrowaway('demo');
  try {
    for (const { name, targetMs, sample } of [
      workflow,
      assistantTurn,
      boardScrolling,
      boardUpdate,
    ]) {
      const times = await sample(demo.url);
      const [median, p95] = [0.5, 0.95].map((share) => percentile(times, share));
      report(
        `${name}: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms over ${times.length}`,
        `p95 under ${targetMs} ms`,
        p95 < targetMs,
      );
    }
  } finally {
    await demo.stop();
  }
}
