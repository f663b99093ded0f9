export { ApprovalLinksService } from './approval-links.service.js';
export { ApprovalsModule } from './approvals.module.js';
export { ApprovalsService, type JobApproval } from './approvals.service.js';
export { sayApproval } from './approvals.speech.js';
export { ApprovalOutput, JobApprovalOutput } from './approvals.tools.js';
export { APPROVAL_STATUSES, JOB_CONSENTS, type Approval, type ConsentedJob } from './consent.js';
