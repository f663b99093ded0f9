export { DocumentLibrary } from './missions/document-library.js';

export { WorkflowsModule } from './workflows.module.js';
