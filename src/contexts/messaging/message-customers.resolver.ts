import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Customer, Message } from '../../generated/prisma/client.js';
import { Allow, type Caller, CurrentCaller, type Loader, Loaders } from '../../platform/index.js';
import { CustomerType } from '../customers/index.js';
import { MessageType } from './messaging.graphql.js';

@Resolver(() => MessageType)
export class MessageCustomersResolver {
  private readonly load: Loader<Customer | undefined>;

  constructor(loaders: Loaders) {
    this.load = loaders.one(
      (tx, ids) => tx.db.customer.findMany({ where: { id: { in: ids } } }),
      (customer) => customer.id,
    );
  }

  @ResolveField(() => CustomerType, { nullable: true })
  @Allow('customers:read')
  async customer(
    @CurrentCaller() caller: Caller,
    @Parent() { customerId }: Message,
  ): Promise<Customer | undefined> {
    return customerId ? this.load(caller, customerId) : undefined;
  }
}
