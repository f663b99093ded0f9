export { CasesService, type StepReport } from './cases.service.js';
export { TriageModule } from './triage.module.js';
export { MyPartOrder } from './triage.schemas.js';
