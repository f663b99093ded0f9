export {
  openSpans,
  openingHoursOf,
  type OpenDay,
  type ShopHours,
  type Span,
} from './opening-hours.js';
export { laborRatesOf, priceTiersOf, warrantyTermsOf, type PriceTier } from './rates.js';
export { REGIONAL_PROFILES } from './regional-profiles.js';
export { ShopType, UpdateShopInput } from './shops.graphql.js';
export { ShopsModule } from './shops.module.js';
export { ShopsService, type NewShop } from './shops.service.js';
export { checkLocale } from './region.js';
