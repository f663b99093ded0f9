export { AWAITING_APPROVAL } from './briefing.service.js';
export { LONGEST_AUDIT_MS } from './compliance.service.js';
export { type MetricName } from './metrics.service.js';
export { type NamedPeriod } from './named-periods.js';
export { ReceivablesService } from './receivables.service.js';
export { ReportsModule } from './reports.module.js';
