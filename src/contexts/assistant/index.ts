export { AssistantModule } from './assistant.module.js';
export { SandboxProxy } from './cards/sandbox-proxy.js';
