import type { CallToolResult } from '@modelcontextprotocol/server';
import { type ArgumentsHost, Catch, type RpcExceptionFilter } from '@nestjs/common';
import { type Observable, of } from 'rxjs';
import { requestOf } from '../access/request-of.js';
import { ErrorReporter } from '../errors/error-reporter.js';
import { ToolCallLog } from './tool-call-log.js';
import { toolReply } from './tool-reply.js';

@Catch()
export class ToolErrorFilter implements RpcExceptionFilter {
  constructor(
    private readonly reporter: ErrorReporter,
    private readonly callLog: ToolCallLog,
  ) {}

  catch(error: unknown, host: ArgumentsHost): Observable<CallToolResult> {
    const failure = this.reporter.report(error);
    this.callLog.record(host, failure.code);
    const shop = requestOf(host).caller?.shop ?? { timeZone: 'UTC' };
    return of(toolReply(failure.message, { ok: false, error: failure }, shop));
  }
}
