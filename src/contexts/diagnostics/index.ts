export { DiagnosticsModule } from './diagnostics.module.js';
export { DiagnosticsService } from './diagnostics.service.js';
export { FindingOutput } from './diagnostics.tools.js';
