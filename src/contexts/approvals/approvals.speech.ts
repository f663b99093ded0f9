import { sayList, sayMoney, sayQuote, type Voice } from '../../platform/speech/phrases.js';
import type { ApprovalStatus, JobConsentStatus } from './consent.js';

interface SpokenApproval {
  status: ApprovalStatus;
  assetName: string;
  approvedTotalCents: number;
  jobs: { name: string; consent: JobConsentStatus }[];
}

/** One sentence. */
export function sayApproval(
  { status, assetName, approvedTotalCents, jobs }: SpokenApproval,
  voice: Voice,
): string {
  const total = sayMoney(approvedTotalCents, voice);
  const rest = jobs
    .filter((job) => job.consent !== 'approved')
    .map((job) => `the ${sayQuote(job.name).toLowerCase()}`);
  const sentences: Record<ApprovalStatus, string> = {
    not_requested: `The customer hasn't been asked to approve the current work on the ${assetName}.`,
    pending: `The customer hasn't answered about the ${assetName} yet.`,
    approved: `The customer approved the work on the ${assetName}, at ${total}.`,
    partly_approved: `The customer approved ${total} of work on the ${assetName}, but not ${sayList(rest, 'or')}.`,
    declined: `The customer declined the work on the ${assetName}.`,
    expired: `The estimate for the ${assetName} has expired, so ask the customer again.`,
  };
  return sentences[status];
}

export function sayJobs(jobs: { name: string }[]): string {
  return sayList(jobs.map((job) => `the ${sayQuote(job.name).toLowerCase()}`));
}
