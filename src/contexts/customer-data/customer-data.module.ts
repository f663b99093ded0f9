import { Module } from '@nestjs/common';
import { CustomersModule } from '../customers/index.js';
import { MessagingModule } from '../messaging/index.js';
import { CustomerCommands } from './customer-commands.js';
import { CustomerDataController } from './customer-data.controller.js';
import { CustomerDataResolver } from './customer-data.resolver.js';
import { CustomerDataService } from './customer-data.service.js';

@Module({
  imports: [CustomersModule, MessagingModule],
  controllers: [CustomerDataController],
  providers: [CustomerCommands, CustomerDataResolver, CustomerDataService],
  exports: [CustomerDataService],
})
export class CustomerDataModule {}
