import { approvalIntents } from './approvals.js';
import { bookingIntents } from './bookings.js';
import { careIntents, startCaseIntent } from './care.js';
import { checkInIntents } from './check-in.js';
import { dashboardOnlyIntent } from './dashboard-only.js';
import { demoIntents } from './demo.js';
import { diagnosticIntents } from './diagnostics.js';
import { estimateEditIntents } from './estimate-edits.js';
import { estimateIntents } from './estimates.js';
import { floorIntents } from './floor.js';
import { inspectionIntents } from './inspections.js';
import { nameOf, type Intent } from './intent.js';
import { invoiceIntents } from './invoices.js';
import { myRepairIntents } from './my-repairs.js';
import { partsCounterIntents } from './parts-counter.js';
import { partIntents } from './parts.js';
import { reportIntents } from './reports.js';
import { salesIntents } from './sales.js';
import { schedulingIntents } from './scheduling.js';
import { logFaultIntent, serviceIntents } from './service.js';
import { taskIntents } from './tasks.js';
import { undoingIntents } from './undoing.js';
import { workOrderIntents } from './work-orders.js';
import { workflowIntents } from './workflows.js';

// In these two lists, the first that fits is taken.
const FRONT_DESK = [
  ...serviceIntents,
  ...careIntents,
  ...salesIntents,
  startCaseIntent,
  logFaultIntent,
];
const BACK_OFFICE = [...workflowIntents, ...taskIntents, ...reportIntents];

export const INTENTS: Intent[] = [
  ...workOrderIntents,
  ...diagnosticIntents,
  ...partIntents,
  ...estimateIntents,
  ...approvalIntents,
  ...schedulingIntents,
  ...estimateEditIntents,
  ...bookingIntents,
  ...floorIntents,
  ...undoingIntents,
  ...inspectionIntents,
  ...partsCounterIntents,
  ...invoiceIntents,
  ...checkInIntents,
  ...myRepairIntents,
  ...demoIntents,
  dashboardOnlyIntent,
  ...FRONT_DESK.map((intent): Intent => ({ ...intent, whole: true, audience: 'customers' })),
  ...BACK_OFFICE.map((intent): Intent => ({ ...intent, whole: true })),
];

export function intentNamed(name: string): Intent | undefined {
  return INTENTS.find((intent) => nameOf(intent) === name);
}
