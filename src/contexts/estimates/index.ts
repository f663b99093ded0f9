export { findJob, newJob, newLine } from './draft.js';
export type { EstimateView, PricedJob, PricedLine } from './estimate-view.js';
export { EstimateType } from './estimates.graphql.js';
export { EstimatesModule } from './estimates.module.js';
export { PublicLineOutput, RevisionOutput, TotalsOutput } from './estimates.schemas.js';
export { EstimatesService } from './estimates.service.js';
export { checkChoice, OfferEstimatesService } from './offer-estimates.service.js';
export { price, type Totals } from './pricing.js';
