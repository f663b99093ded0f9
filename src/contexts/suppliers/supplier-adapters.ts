import { Injectable } from '@nestjs/common';
import type { Supplier } from '../../generated/prisma/client.js';
import { type Caller, Database } from '../../platform/index.js';
import { OutboundClient } from '../../platform/outbound/outbound-client.js';
import { SecretBox } from '../../platform/secrets/secret-box.js';
import { HttpSupplier } from './http-supplier.js';
import { PhoneSupplier } from './phone-supplier.js';
import type { SupplierAdapter } from './supplier-adapter.js';

@Injectable()
export class SupplierAdapters {
  constructor(
    private readonly database: Database,
    private readonly outbound: OutboundClient,
    private readonly secrets: SecretBox,
  ) {}

  of(caller: Caller, supplier: Supplier): SupplierAdapter {
    switch (supplier.kind) {
      case 'phone':
        return new PhoneSupplier(this.database, caller, supplier.id);
      case 'http':
        return new HttpSupplier(this.outbound, {
          apiUrl: supplier.apiUrl ?? '',
          apiKey: supplier.sealedApiKey ? this.secrets.open(supplier.sealedApiKey) : undefined,
          currency: caller.shop.currency,
          deduplicates: supplier.deduplicatesOrders,
        });
    }
  }
}
