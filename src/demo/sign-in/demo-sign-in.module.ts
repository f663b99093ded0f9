import { Module } from '@nestjs/common';
import { IdentityModule } from '../../contexts/identity/index.js';
import { MessagingModule } from '../../contexts/messaging/index.js';
import { SignInModule } from '../../contexts/sign-in/index.js';
import { DemoMailController } from './demo-mail.controller.js';
import { PersonasController } from './personas.controller.js';
import { PersonasService } from './personas.service.js';

@Module({
  imports: [IdentityModule, MessagingModule, SignInModule],
  controllers: [DemoMailController, PersonasController],
  providers: [PersonasService],
})
export class DemoSignInModule {}
