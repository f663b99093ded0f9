import type { JobConsent } from '../../generated/prisma/client.js';
import { type EstimateView, price, type PricedJob } from '../estimates/index.js';

export const JOB_CONSENTS = {
  not_requested: 'not_requested',
  pending: 'pending',
  approved: 'approved',
  declined: 'declined',
  expired: 'expired',
} as const;
export const APPROVAL_STATUSES = { ...JOB_CONSENTS, partly_approved: 'partly_approved' } as const;

export type JobConsentStatus = keyof typeof JOB_CONSENTS;
export type ApprovalStatus = keyof typeof APPROVAL_STATUSES;

export interface ConsentedJob extends PricedJob {
  consent: JobConsentStatus;
}

export interface Approval {
  status: ApprovalStatus;
  jobs: ConsentedJob[];
  /** The price of the approved jobs alone, with their supplies and tax. */
  approvedTotalCents: number;
}

type ConsentEvent = Pick<JobConsent, 'jobKey' | 'contentHash' | 'state' | 'expiresAt'>;

/**
 * Consent binds to a job's content: a revision keeps it for the jobs that didn't change, and loses
 * it for those that did. `events` are oldest first. The LiveConsent view says the same in SQL.
 */
export function approvalOf(
  estimate: EstimateView | undefined,
  events: ConsentEvent[],
  now: Date,
): Approval {
  if (!estimate) return { status: 'not_requested', jobs: [], approvedTotalCents: 0 };

  const jobs = estimate.jobs.map((job) => ({ ...job, consent: consentOf(job, events, now) }));
  const approved = jobs.filter((job) => job.consent === 'approved');
  return {
    status: overall(jobs.map((job) => job.consent)),
    jobs,
    approvedTotalCents: price(approved, estimate.terms).totalCents,
  };
}

function consentOf(job: PricedJob, events: ConsentEvent[], now: Date): JobConsentStatus {
  const latest = events.findLast(
    (event) => event.jobKey === job.id && event.contentHash === job.contentHash,
  );
  if (!latest) return 'not_requested';
  return latest.state !== 'declined' && latest.expiresAt <= now ? 'expired' : latest.state;
}

function overall(consents: JobConsentStatus[]): ApprovalStatus {
  if (consents.includes('approved'))
    return consents.every((consent) => consent === 'approved') ? 'approved' : 'partly_approved';
  const byPrecedence = ['pending', 'expired', 'not_requested', 'declined'] as const;
  return byPrecedence.find((status) => consents.includes(status)) ?? 'not_requested';
}
