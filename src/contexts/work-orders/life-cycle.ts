import type { WorkOrderStage } from '../../generated/prisma/client.js';

/** All that a work order stores of its progress. Its `status` is derived from the facts around it. */
export const NEXT_STAGES: Record<WorkOrderStage, WorkOrderStage[]> = {
  open: ['in_progress', 'completed', 'cancelled'],
  in_progress: ['completed', 'cancelled'],
  completed: ['in_progress'],
  cancelled: [],
};

export const OPEN_STAGES: WorkOrderStage[] = ['open', 'in_progress'];
