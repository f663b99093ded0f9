import { Controller, Get, StreamableFile } from '@nestjs/common';
import { IdParam } from '../../platform/http/files.js';
import { Allow, CurrentCaller, type Caller } from '../../platform/index.js';
import { DocumentsService } from './documents.service.js';

@Controller('files')
export class DocumentsController {
  constructor(private readonly documents: DocumentsService) {}

  @Get('invoices/:id.pdf')
  @Allow('invoices:write')
  invoice(@CurrentCaller() caller: Caller, @IdParam() id: string): Promise<StreamableFile> {
    return this.documents.invoicePdf(caller, id);
  }

  @Get('estimates/:id.pdf')
  @Allow('work-orders:read')
  estimate(@CurrentCaller() caller: Caller, @IdParam() id: string): Promise<StreamableFile> {
    return this.documents.estimatePdf(caller, id);
  }
}
