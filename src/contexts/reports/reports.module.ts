import { Module } from '@nestjs/common';
import { BooksResolver } from './books.resolver.js';
import { BooksTools } from './books.tools.js';
import { DrawerService } from './drawer.service.js';
import { JournalController } from './journal.controller.js';
import { JournalService } from './journal.service.js';
import { PerformanceService } from './performance.service.js';
import { ReceivablesService } from './receivables.service.js';
import { SalesService } from './sales.service.js';

@Module({
  controllers: [BooksTools, JournalController],
  providers: [
    BooksResolver,
    DrawerService,
    JournalService,
    PerformanceService,
    ReceivablesService,
    SalesService,
  ],
  exports: [DrawerService, PerformanceService, ReceivablesService, SalesService],
})
export class ReportsModule {}
