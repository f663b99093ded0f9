export { checkFit, type Fit } from './fitment.js';
export { LaborTimesService } from './labor-times.service.js';
export { type FitmentInput, MOST_HOURS, PartType } from './parts.graphql.js';
export { PartsModule } from './parts.module.js';
export { FitOutput, PartOutput } from './parts.schemas.js';
export { nameOfPart, PartsService, type PartWithFitment } from './parts.service.js';
export { StockService } from './stock.service.js';
