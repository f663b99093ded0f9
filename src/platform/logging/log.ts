import { Injectable, type LoggerService } from '@nestjs/common';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { Settings } from '../config/settings.js';

export interface CallRecord {
  transport: 'mcp' | 'graphql';
  operation: string;
  shopId?: string;
  callerId?: string;
  latencyMs: number;
  outcome: string;
}

const STANDARD_ERROR = 2;

/** JSON lines on standard error. Arguments and results are never logged: they hold contact details. */
@Injectable()
export class Log implements LoggerService {
  private readonly logger: Logger;

  constructor(settings: Settings) {
    const options = {
      level: settings.logLevel,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
    };
    this.logger = pino(options, destination(STANDARD_ERROR));
  }

  call(record: CallRecord): void {
    this.logger.info({ ...record, latencyMs: Math.round(record.latencyMs) }, 'call');
  }

  /** Logs only the stack: an error's other fields may quote a row or a request. */
  failure(what: string, error: unknown): void {
    const stack = (error as Partial<Error> | undefined)?.stack ?? String(error);
    this.logger.error({ stack }, what);
  }

  log(message: unknown): void {
    this.logger.debug(String(message));
  }

  warn(message: unknown): void {
    this.logger.warn(String(message));
  }

  error(message: unknown): void {
    this.logger.error(String(message));
  }
}
