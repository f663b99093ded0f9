import { Module } from '@nestjs/common';
import { CustomersResolver } from './customers.resolver.js';
import { CustomersService } from './customers.service.js';
import { CustomersTools } from './customers.tools.js';

@Module({
  controllers: [CustomersTools],
  providers: [CustomersService, CustomersResolver],
  exports: [CustomersService],
})
export class CustomersModule {}
