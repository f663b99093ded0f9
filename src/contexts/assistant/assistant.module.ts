import { Module } from '@nestjs/common';
import { Settings } from '../../platform/config/settings.js';
import { AssistantController } from './assistant.controller.js';
import { AssistantService } from './assistant.service.js';
import { CustomerCards, StaffCards } from './cards/card-resources.js';
import { SandboxProxy } from './cards/sandbox-proxy.js';
import { ConnectionsService } from './connections.service.js';
import { ConversationsService } from './conversations.service.js';
import { ModelSettings } from './models/model-settings.js';

@Module({
  controllers: [AssistantController, StaffCards, CustomerCards],
  providers: [
    AssistantService,
    ConnectionsService,
    ConversationsService,
    SandboxProxy,
    {
      provide: ModelSettings,
      inject: [Settings],
      useFactory: (settings: Settings) => new ModelSettings(settings.variables),
    },
  ],
})
export class AssistantModule {}
