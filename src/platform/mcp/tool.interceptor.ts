import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import {
  type ArgumentsHost,
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { McpContext } from '@rekog/mcp-nest';
import { lastValueFrom, type Observable, of } from 'rxjs';
import type { Caller } from '../access/caller.js';
import { requestOf } from '../access/request-of.js';
import { Clock } from '../clock/clock.js';
import { Idempotency } from '../database/idempotency.js';
import { parseInput } from '../validation/parse-input.js';
import { cardMeta } from './cards.js';
import { ToolCallLog } from './tool-call-log.js';
import { toolDefinitionOf } from './tool-definition.js';
import { toolReply } from './tool-reply.js';

/** Does nothing unless the host asked for progress. */
export type ReportProgress = (progress: { progress: number; total: number }) => Promise<void>;

export interface ToolCall {
  caller: Caller;
  input: Record<string, unknown>;
  report: ReportProgress;
}

const SDK_CONTEXT_ARGUMENT = 4;

// Kept by call, not on the request: one request may carry a batch of calls.
const calls = new WeakMap<object, ToolCall>();

export function toolCallOf(host: ArgumentsHost): ToolCall | undefined {
  return calls.get(host.switchToRpc().getContext<object>());
}

/** What every tool shares: checked input, idempotency, checked output, speech and a log line. */
@Injectable()
export class ToolInterceptor implements NestInterceptor {
  constructor(
    private readonly clock: Clock,
    private readonly idempotency: Idempotency,
    private readonly callLog: ToolCallLog,
  ) {}

  async intercept(
    context: ExecutionContext,
    next: CallHandler,
  ): Promise<Observable<CallToolResult>> {
    const tool = toolDefinitionOf(context.getHandler());
    const { caller } = requestOf(context);
    if (!tool || !caller) throw new Error('A tool ran without its definition or its caller');

    const rpc = context.switchToRpc();
    const { idempotencyKey, ...input } = parseInput(tool.input, rpc.getData());

    const run = async (actingCaller: Caller): Promise<CallToolResult> => {
      calls.set(rpc.getContext<object>(), {
        caller: actingCaller,
        input,
        report: progressOf(rpc.getContext<McpContext>()),
      });
      const data = tool.output.parse(await lastValueFrom(next.handle()));
      const speech = tool.speech(data, { shop: caller.shop, now: this.clock.now() });
      return { ...toolReply(speech, { ok: true, data }, caller.shop), _meta: cardMeta(tool.card) };
    };
    const key = idempotencyKey as string | undefined;
    const reply = await this.idempotency.runOnce(caller, key, { tool: tool.name, input }, run);

    this.callLog.record(context, 'ok');
    return of(reply);
  }
}

/** mcp-nest drops progress for stateless 2025 clients, so it goes on the request's own stream. */
function progressOf(context: McpContext): ReportProgress {
  const { mcpReq } = context.getArgByIndex(SDK_CONTEXT_ARGUMENT) as ServerContext;
  const progressToken = mcpReq._meta?.progressToken;
  return async (progress) => {
    if (progressToken !== undefined)
      await mcpReq.notify({
        method: 'notifications/progress',
        params: { ...progress, progressToken },
      });
  };
}
