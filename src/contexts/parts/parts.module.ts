import { Module } from '@nestjs/common';
import { CategoryWords } from './category-words.js';
import { LaborTimesResolver } from './labor-times.resolver.js';
import { LaborTimesService } from './labor-times.service.js';
import { PartsResolver } from './parts.resolver.js';
import { PartsService } from './parts.service.js';
import { PartsTools } from './parts.tools.js';
import { StockService } from './stock.service.js';

@Module({
  controllers: [PartsTools],
  providers: [
    CategoryWords,
    LaborTimesResolver,
    LaborTimesService,
    PartsResolver,
    PartsService,
    StockService,
  ],
  exports: [LaborTimesService, PartsService, StockService],
})
export class PartsModule {}
