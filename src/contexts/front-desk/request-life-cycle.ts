import { RequestKind, RequestStatus, type ServiceRequest } from '../../generated/prisma/client.js';

type Moves = Partial<Record<RequestStatus, RequestStatus[]>>;

const REPAIR: Moves = {
  open: ['acknowledged', 'resolved', 'cancelled'],
  acknowledged: ['resolved', 'cancelled'],
  // Only a booking in the calendar makes it this.
  scheduled: ['resolved', 'cancelled'],
};

/** A status with nowhere to go closes the request. */
const LIFE_CYCLES: Record<RequestKind, Moves> = {
  service: REPAIR,
  care_case: REPAIR,
  roadside: {
    open: ['acknowledged', 'dispatched', 'resolved', 'cancelled'],
    acknowledged: ['dispatched', 'resolved', 'cancelled'],
    dispatched: ['resolved', 'cancelled'],
  },
  insurance_claim: {
    open: ['submitted', 'cancelled'],
    submitted: ['approved', 'rejected', 'cancelled'],
    approved: ['resolved', 'cancelled'],
  },
  customization: {
    open: ['quoted', 'rejected', 'cancelled'],
    quoted: ['approved', 'cancelled'],
    approved: ['resolved', 'cancelled'],
  },
};

export const REFERENCE_PREFIXES: Record<RequestKind, string> = {
  service: 'SR',
  care_case: 'CC',
  roadside: 'RA',
  insurance_claim: 'IC',
  customization: 'CU',
};

export const KIND_NAMES: Record<RequestKind, string> = {
  service: 'service request',
  care_case: 'care case',
  roadside: 'roadside call',
  insurance_claim: 'insurance claim',
  customization: 'customization request',
};

export function nextStatusesOf({
  kind,
  status,
}: Pick<ServiceRequest, 'kind' | 'status'>): RequestStatus[] {
  return LIFE_CYCLES[kind][status] ?? [];
}
