export { DiagnosticsModule } from './diagnostics.module.js';
export { DiagnosticsService } from './diagnostics.service.js';
export { FindingOutput } from './diagnostics.tools.js';
export { InspectionTemplatesService } from './inspection-templates.service.js';
export { InspectionPoint } from './inspections.graphql.js';
export { InspectionsService } from './inspections.service.js';
export { sayResult } from './measurements.js';
