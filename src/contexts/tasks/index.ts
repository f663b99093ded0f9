export { DraftsService, type DraftView } from './drafts.service.js';
export { DraftOutput } from './follow-up.tools.js';
export { type Outgoing } from './sending.service.js';
export { TASK_SOURCES, type TaskSource } from './task-sources.js';
export { ExplainedTask } from './task.tools.js';
export { DraftType, FactorType, OutgoingType } from './tasks.graphql.js';
export { TasksModule } from './tasks.module.js';
export { TasksService } from './tasks.service.js';
