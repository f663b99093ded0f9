export { ApprovalLinksService } from './approval-links.service.js';
export { ApprovalsModule } from './approvals.module.js';
export {
  ApprovalsService,
  requireWithdrawable,
  totalAfter,
  type Decision,
  type JobApproval,
} from './approvals.service.js';
export { sayApproval, sayJobs } from './approvals.speech.js';
export { ApprovalOutput, JobApprovalOutput, verdictFields } from './approvals.tools.js';
export {
  BillableWorkService,
  requireWithinApproval,
  type BillableWork,
} from './billable-work.service.js';
export {
  APPROVAL_STATUSES,
  JOB_CONSENTS,
  type Approval,
  type ConsentedJob,
  type JobConsentStatus,
} from './consent.js';
export { HOW_DECIDED, chooseJobs, sayVerdicts } from './decisions.service.js';
export { excessOver } from './tolerance.js';
