import { Module } from '@nestjs/common';
import { ShopsResolver } from './shops.resolver.js';
import { ShopsService } from './shops.service.js';

@Module({ providers: [ShopsService, ShopsResolver], exports: [ShopsService] })
export class ShopsModule {}
