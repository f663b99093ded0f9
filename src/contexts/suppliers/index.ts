export { arrivalOf } from './arrival.js';
export { ORDER_DEADLINE_MS } from './http-supplier.js';
export {
  OffersService,
  objectionTo,
  type Offer,
  type OfferFilters,
  type Unanswered,
} from './offers.service.js';
export { SupplierSilence, type OrderOutcome, type SupplierAdapter } from './supplier-adapter.js';
export { SupplierAdapters } from './supplier-adapters.js';
export { OfferType, SupplierType, UnansweredType } from './suppliers.graphql.js';
export { SuppliersModule } from './suppliers.module.js';
export {
  OfferOutput,
  UnansweredOutput,
  offerFilterFields,
  sayUnanswered,
} from './suppliers.schemas.js';
export { SuppliersService } from './suppliers.service.js';
