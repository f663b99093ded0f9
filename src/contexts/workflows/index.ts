export { DocumentLibrary } from './missions/document-library.js';
export { METRIC_WORDS, PERIOD_WORDS, SOURCE_WORDS } from './planning/goal-words.js';
export { WorkflowsModule } from './workflows.module.js';
