import { Args, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { Asset, Customer } from '../../generated/prisma/client.js';
import { SearchArgs } from '../../platform/graphql/paging.js';
import {
  Allow,
  type Caller,
  CurrentCaller,
  Database,
  IdArg,
  type Loader,
  Loaders,
  type Page,
} from '../../platform/index.js';
import { CustomerType } from '../customers/index.js';
import { nameOfAsset } from './asset-names.js';
import { AssetInput, AssetPage, AssetType, SavedAsset } from './assets.graphql.js';
import { AssetsService } from './assets.service.js';

@Resolver(() => AssetType)
export class AssetsResolver {
  private readonly loadOwner: Loader<Customer | undefined>;

  constructor(
    private readonly database: Database,
    private readonly service: AssetsService,
    loaders: Loaders,
  ) {
    this.loadOwner = loaders.one(
      (tx, ids) => tx.db.customer.findMany({ where: { id: { in: ids } } }),
      (customer) => customer.id,
    );
  }

  @Query(() => AssetPage, { description: 'The query matches make, model, plate, VIN and owner' })
  @Allow('customers:read')
  assets(@CurrentCaller() caller: Caller, @Args() args: SearchArgs): Promise<Page<Asset>> {
    return this.database.transact(caller, (tx) => this.service.search(tx, args));
  }

  @Mutation(() => SavedAsset)
  @Allow('customers:write')
  async createAsset(
    @CurrentCaller() caller: Caller,
    @IdArg('customerId') customerId: string,
    @Args('input') input: AssetInput,
  ): Promise<SavedAsset> {
    const asset = await this.database.transact(caller, (tx) =>
      this.service.create(tx, customerId, input),
    );
    return { asset, warnings: asset.warnings };
  }

  @Mutation(() => SavedAsset)
  @Allow('customers:write')
  async updateAsset(
    @CurrentCaller() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: AssetInput,
  ): Promise<SavedAsset> {
    const asset = await this.database.transact(caller, (tx) => this.service.update(tx, id, input));
    return { asset, warnings: asset.warnings };
  }

  @ResolveField(() => String)
  @Allow('shop:read')
  name(@Parent() asset: Asset): string {
    return nameOfAsset(asset);
  }

  @ResolveField(() => CustomerType)
  @Allow('customers:read')
  customer(@CurrentCaller() caller: Caller, @Parent() asset: Asset): Promise<Customer | undefined> {
    return this.loadOwner(caller, asset.customerId);
  }
}

@Resolver(() => CustomerType)
export class CustomerAssetsResolver {
  private readonly load: Loader<Asset[]>;

  constructor(loaders: Loaders) {
    this.load = loaders.many(
      (tx, ids) =>
        tx.db.asset.findMany({ where: { customerId: { in: ids } }, orderBy: { id: 'asc' } }),
      (asset) => asset.customerId,
    );
  }

  @ResolveField(() => [AssetType])
  @Allow('customers:read')
  assets(@CurrentCaller() caller: Caller, @Parent() customer: Customer): Promise<Asset[]> {
    return this.load(caller, customer.id);
  }
}
