import { type ArgumentsHost, Injectable } from '@nestjs/common';
import type { McpContext } from '@rekog/mcp-nest';
import { requestOf } from '../access/request-of.js';
import { latencyOf } from '../http/request-timer.js';
import { Log } from '../logging/log.js';

@Injectable()
export class ToolCallLog {
  constructor(private readonly log: Log) {}

  record(host: ArgumentsHost, outcome: string): void {
    const request = requestOf(host);
    const { params } = host.switchToRpc().getContext<McpContext>().mcpRequest;
    this.log.call({
      transport: 'mcp',
      operation: (params as { name: string }).name,
      shopId: request.caller?.shop.id,
      callerId: request.caller?.id,
      latencyMs: latencyOf(request),
      outcome,
    });
  }
}
