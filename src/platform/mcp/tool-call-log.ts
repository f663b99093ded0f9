import { type ArgumentsHost, Injectable } from '@nestjs/common';
import type { McpContext } from '@rekog/mcp-nest';
import { requestOf } from '../access/request-of.js';
import { latencyOf } from '../http/request-timer.js';
import { Log } from '../logging/log.js';
import { Metrics } from '../metrics/metrics.js';

@Injectable()
export class ToolCallLog {
  constructor(
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  record(host: ArgumentsHost, outcome: string): void {
    const request = requestOf(host);
    const { params } = host.switchToRpc().getContext<McpContext>().mcpRequest;
    const [tool, latencyMs] = [(params as { name: string }).name, latencyOf(request)];
    this.metrics.toolCalls.observe({ tool, outcome }, latencyMs / 1000);
    this.log.call({
      transport: 'mcp',
      operation: tool,
      shopId: request.caller?.shop.id,
      callerId: request.caller?.id,
      latencyMs,
      outcome,
    });
  }
}
