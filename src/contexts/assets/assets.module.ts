import { Module } from '@nestjs/common';
import { CustomersModule } from '../customers/index.js';
import { AssetsResolver, CustomerAssetsResolver } from './assets.resolver.js';
import { AssetsService } from './assets.service.js';
import { AssetsTools } from './assets.tools.js';
import { OdometersService } from './odometers.service.js';
import { OwnAssetsService } from './own-assets.service.js';
import { VinLookup } from './vin-lookup.js';

@Module({
  imports: [CustomersModule],
  controllers: [AssetsTools],
  providers: [
    OwnAssetsService,
    AssetsResolver,
    CustomerAssetsResolver,
    AssetsService,
    OdometersService,
    VinLookup,
  ],
  exports: [OwnAssetsService, AssetsService, OdometersService],
})
export class AssetsModule {}
