import { Module } from '@nestjs/common';
import { CustomersModule } from '../customers/index.js';
import { AssetsResolver, CustomerAssetsResolver } from './assets.resolver.js';
import { AssetsService } from './assets.service.js';
import { AssetsTools } from './assets.tools.js';

@Module({
  imports: [CustomersModule],
  controllers: [AssetsTools],
  providers: [AssetsResolver, CustomerAssetsResolver, AssetsService],
  exports: [AssetsService],
})
export class AssetsModule {}
