import { Injectable } from '@nestjs/common';
import { systemCaller } from '../../platform/access/caller.js';
import { type Caller, DomainError, found } from '../../platform/index.js';
import { isId } from '../../platform/speech/references.js';
import { CallersService } from '../identity/index.js';

/** The shop that a request from someone not yet signed in is about. */
@Injectable()
export class ShopChoice {
  constructor(private readonly callers: CallersService) {}

  /** A server with one shop needs no id. */
  async systemCallerIn(shopId?: string): Promise<Caller> {
    if (shopId) {
      return systemCaller(
        found(isId(shopId) ? await this.callers.servedShop(shopId) : undefined, 'shop'),
      );
    }
    const shops = await this.callers.servedShops();
    if (shops.length <= 1) return systemCaller(found(shops[0], 'shop'));
    throw new DomainError('AMBIGUOUS_REFERENCE', 'This server has several shops. Choose one.', {
      recovery: shops.map(({ name }) => name),
    });
  }
}
