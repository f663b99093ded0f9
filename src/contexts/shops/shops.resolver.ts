import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Shop } from '../../generated/prisma/client.js';
import { Allow, type Caller, Clock, CurrentCaller, Database } from '../../platform/index.js';
import { ShopType, UpdateShopInput } from './shops.graphql.js';
import { ShopsService } from './shops.service.js';

@Resolver()
export class ShopsResolver {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly shops: ShopsService,
  ) {}

  @Query(() => ShopType)
  @Allow('shop:read')
  shop(@CurrentCaller() caller: Caller): Shop {
    return caller.shop;
  }

  @Query(() => Date, { description: "The server's clock, which a demo can move" })
  @Allow('shop:read')
  now(): Date {
    return this.clock.now();
  }

  @Mutation(() => ShopType)
  @Allow('settings:write')
  updateShop(
    @CurrentCaller() caller: Caller,
    @Args('input') input: UpdateShopInput,
  ): Promise<Shop> {
    return this.database.transact(caller, (tx) => this.shops.update(tx, input));
  }
}
