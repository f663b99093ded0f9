import { Controller, Get, StreamableFile } from '@nestjs/common';
import { Readable } from 'node:stream';
import { Allow, CurrentCaller, type Caller } from '../../platform/index.js';
import { LedgerExportService } from './ledger-export.service.js';

@Controller('files')
export class LedgerExportController {
  constructor(private readonly exports: LedgerExportService) {}

  @Get('ledger.jsonl')
  @Allow('ledger:read')
  async download(@CurrentCaller() caller: Caller): Promise<StreamableFile> {
    return new StreamableFile(Readable.from(await this.exports.export(caller)), {
      type: 'application/jsonl; charset=utf-8',
      disposition: 'attachment; filename="ledger.jsonl"',
    });
  }
}
