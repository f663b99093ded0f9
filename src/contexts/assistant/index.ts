export { AssistantModule } from './assistant.module.js';
export { SandboxProxy } from './cards/sandbox-proxy.js';
export { prepareLanguage } from './interpreter/language.js';
