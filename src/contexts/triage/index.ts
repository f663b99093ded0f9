export { TriageModule } from './triage.module.js';
export { MyPartOrder } from './triage.schemas.js';
