export { ORDER_DEADLINE_MS } from './http-supplier.js';
export {
  isOfferFor,
  objectionTo,
  type Offer,
  type OfferFilters,
  OffersService,
  type Unanswered,
} from './offers.service.js';
export { type OrderOutcome, type SupplierAdapter, SupplierSilence } from './supplier-adapter.js';
export { SupplierAdapters } from './supplier-adapters.js';
export { OfferType, SupplierType, UnansweredType } from './suppliers.graphql.js';
export { SuppliersModule } from './suppliers.module.js';
export {
  offerFilterFields,
  OfferOutput,
  sayUnanswered,
  UnansweredOutput,
} from './suppliers.schemas.js';
export { SuppliersService } from './suppliers.service.js';
