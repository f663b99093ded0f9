import { Controller, Get, Post, Req, Res, StreamableFile } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Readable } from 'node:stream';
import { z } from 'zod';
import { LIMITS } from '../../platform/config/limits.js';
import { ErrorReporter } from '../../platform/errors/error-reporter.js';
import { readUpload } from '../../platform/http/files.js';
import { Allow, Clock, CurrentCaller, Database, type Caller } from '../../platform/index.js';
import { parseInput } from '../../platform/validation/parse-input.js';
import { exportCsv } from './exports.js';
import { ImportRequest } from './import-request.js';
import { ImportsService } from './imports.service.js';
import { EXPORT_KINDS } from './kind-names.js';
import { Session } from './staging/session.js';

const LISTED_ON_A_PAGE = 100;

@Controller('files')
export class TransfersController {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly reporter: ErrorReporter,
    private readonly imports: ImportsService,
  ) {}

  /** The body is the file. The reply is lines of JSON: `{progress}` for each batch, then the envelope. */
  @Post('imports/:kind')
  @Allow('records:transfer')
  async import(
    @CurrentCaller() caller: Caller,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    const options = parseInput(ImportRequest, { ...request.query, ...request.params });
    const bytes = await readUpload(request, 'file to import', LIMITS.importBytes);
    const send = (line: object): void => {
      if (!response.headersSent)
        response.status(200).type('application/x-ndjson').set('X-Accel-Buffering', 'no');
      response.write(`${JSON.stringify(line)}\n`);
    };

    try {
      const data = await this.imports.run(caller, options, bytes, {
        mostListed: LISTED_ON_A_PAGE,
        onProgress: (progress) => send({ progress }),
      });
      send({ ok: true, data });
    } catch (error) {
      if (!response.headersSent) throw error;
      send({ ok: false, error: this.reporter.report(error) });
    }
    response.end();
  }

  @Get('exports/:kind')
  @Allow('records:transfer')
  export(@CurrentCaller() caller: Caller, @Req() request: Request): StreamableFile {
    const { kind } = parseInput(z.object({ kind: z.enum(EXPORT_KINDS) }), request.params);
    const csv = Readable.from(
      exportCsv(new Session(this.database, caller, this.clock.now()), kind),
    );
    const file = new StreamableFile(csv, {
      type: 'text/csv; charset=utf-8',
      disposition: `attachment; filename="${kind}.csv"`,
    });
    // A download that broke off must not look whole.
    return file.setErrorHandler(() => request.socket.destroy());
  }
}
