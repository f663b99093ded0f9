import { approvalIntents } from './approvals.js';
import { bookingIntents } from './bookings.js';
import { checkInIntents } from './check-in.js';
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
import { schedulingIntents } from './scheduling.js';
import { workOrderIntents } from './work-orders.js';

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
  ...inspectionIntents,
  ...partsCounterIntents,
  ...invoiceIntents,
  ...checkInIntents,
  ...myRepairIntents,
  ...demoIntents,
];

export function intentNamed(name: string): Intent | undefined {
  return INTENTS.find((intent) => nameOf(intent) === name);
}
