import { Module } from '@nestjs/common';
import { AssistantController } from './assistant.controller.js';
import { AssistantService } from './assistant.service.js';
import { CustomerCards, StaffCards } from './cards/card-resources.js';
import { SandboxProxy } from './cards/sandbox-proxy.js';
import { ConnectionsService } from './connections.service.js';
import { ConversationsService } from './conversations.service.js';

@Module({
  controllers: [AssistantController, StaffCards, CustomerCards],
  providers: [AssistantService, ConnectionsService, ConversationsService, SandboxProxy],
})
export class AssistantModule {}
