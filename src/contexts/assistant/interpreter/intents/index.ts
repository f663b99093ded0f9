import { approvalIntents } from './approvals.js';
import { checkInIntents } from './check-in.js';
import { demoIntents } from './demo.js';
import { diagnosticIntents } from './diagnostics.js';
import { estimateIntents } from './estimates.js';
import { nameOf, type Intent } from './intent.js';
import { myRepairIntents } from './my-repairs.js';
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
  ...checkInIntents,
  ...myRepairIntents,
  ...demoIntents,
];

export function intentNamed(name: string): Intent | undefined {
  return INTENTS.find((intent) => nameOf(intent) === name);
}
