export { ApprovalLinksService } from './approval-links.service.js';
export { ApprovalsModule } from './approvals.module.js';
export { ApprovalsService, type JobApproval } from './approvals.service.js';
export { sayApproval } from './approvals.speech.js';
export { ApprovalOutput, JobApprovalOutput } from './approvals.tools.js';
export { type Approval, APPROVAL_STATUSES, type ConsentedJob, JOB_CONSENTS } from './consent.js';
