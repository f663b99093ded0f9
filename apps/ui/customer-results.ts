// What the Care and Service tools return, and its wording, for the cards and the portal alike.

export interface Safety {
  instruction: string;
}

export interface MaintenanceTask {
  id: string;
  name: string;
  assetName: string;
  state: string;
  dueOn: string | null;
  dueAtOdometer: number | null;
  odometerUnit: string;
}

export interface PartOrder {
  partName: string;
  status: string;
  expectedOn: string | null;
  repairNumber: string;
}

export interface RepairCase {
  caseId: string;
  status: string;
  title: string;
  assetName: string | null;
  symptom: string;
  step: { stepId: string; instruction: string; safety?: string } | null;
  results: { stepId: string; instruction: string; outcome: Outcome; observation?: string }[];
  diagnosis: string | null;
  order: PartOrder | null;
  requestReference: string | null;
  safety?: Safety;
}

export interface Brief {
  cases: RepairCase[];
  orders: PartOrder[];
  followUps: { note: string; dueOn: string }[];
  maintenance: MaintenanceTask[];
}

export interface FittingParts {
  assetName: string;
  category: string;
  currency: string;
  items: {
    partId: string;
    name: string;
    fit: string;
    warrantyMonths: number;
    totalCents: number;
    deliveryDate: string;
  }[];
}

export interface ServiceRequest {
  id: string;
  reference: string;
  kind: keyof typeof REQUEST_KINDS;
  status: string;
  description: string;
  location: string | null;
  assetName: string | null;
  update: string | null;
  appointment: { start: string; end: string } | null;
}

export interface Intake {
  request: ServiceRequest;
  safety?: Safety;
  warranty?: { covered: boolean; reason: string };
  offeredSlot?: { start: string; end: string };
}

export const REQUEST_KINDS = {
  service: 'Service request',
  care_case: 'Care case',
  roadside: 'Roadside call',
  insurance_claim: 'Insurance claim',
  customization: 'Customization',
};

export const OUTCOMES = {
  fixed: 'That fixed it',
  found_issue: 'I found a problem',
  not_fixed: 'No change',
  skipped: 'Skip',
};

export type Outcome = keyof typeof OUTCOMES;

/** An installation either works or doesn't. */
export function outcomesFor({ status }: RepairCase): Outcome[] {
  return status === 'triage'
    ? ['fixed', 'found_issue', 'not_fixed', 'skipped']
    : ['fixed', 'not_fixed'];
}

export function whenDue(
  { dueOn, dueAtOdometer, odometerUnit }: MaintenanceTask,
  day: (date: string) => string,
): string {
  const limits = [
    dueOn && day(dueOn),
    dueAtOdometer && `${dueAtOdometer.toLocaleString()} ${odometerUnit}`,
  ];
  return limits.filter(Boolean).join(' or ');
}

/** What to call the button that takes back the last answer, where that may be possible. */
export function wayBackFrom({ status, results, safety }: RepairCase): string | undefined {
  if (safety || results.length === 0) return undefined;
  if (status === 'resolved' || status === 'escalated') return 'Reopen this case';
  return status === 'triage' || status === 'diagnosed' ? 'Go back a check' : undefined;
}
