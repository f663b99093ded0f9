// `npm run bench` runs each measure against the built demo, and fails if one misses its target.
import { cpus } from 'node:os';
import { assistantTurn } from './assistant-turn.js';
import { boardScrolling, boardUpdate } from './board.js';
import { startDemoProcess } from './demo-process.js';
import { measureImports } from './imports.js';

const MEASURES = [assistantTurn, boardScrolling, boardUpdate];

function percentile(sorted, share) {
  return sorted[Math.ceil(sorted.length * share) - 1];
}

const demo = await startDemoProcess();
try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, embedded database`);
  for (const { name, targetMs, sample } of MEASURES) {
    const times = (await sample(demo.url)).toSorted((a, b) => a - b);
    const [median, p95, worst] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1));
    const met = percentile(times, 0.95) < targetMs;
    console.log(
      `${name}: median ${median} ms, p95 ${p95} ms, worst ${worst} ms over ${times.length}; p95 under ${targetMs} ms: ${met ? 'met' : 'MISSED'}`,
    );
    if (!met) process.exitCode = 1;
  }
} finally {
  await demo.stop();
}

if (!(await measureImports())) process.exitCode = 1;
