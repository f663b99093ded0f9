export { openSpans, type ShopHours, type Span } from './opening-hours.js';
export { ShopType } from './shops.graphql.js';
export { ShopsModule } from './shops.module.js';
export { type NewShop, ShopsService } from './shops.service.js';
