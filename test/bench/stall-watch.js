// Loaded into the server. Each request to STALL_PORT gets the main thread's longest stall since the last.
import { createServer } from 'node:http';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

// The process that works out meanings inherits this option, and is told apart by its channel.
if (isMainThread && !process.send) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  createServer((_, response) => {
    response.end(String(delays.max / 1e6));
    delays.reset();
  })
    .listen(Number(process.env.STALL_PORT), '127.0.0.1')
    .unref();
}
