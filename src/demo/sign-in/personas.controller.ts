import { Controller, Get, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { BrowserSessions, OwnPagesGuard } from '../../contexts/sign-in/index.js';
import { Allow, found } from '../../platform/index.js';
import { text } from '../../platform/validation/fields.js';
import { parseInput } from '../../platform/validation/parse-input.js';
import { type Persona, PersonasService } from './personas.service.js';

const PersonaChoice = z.object({ persona: text() });

@Controller('demo')
@UseGuards(OwnPagesGuard)
export class PersonasController {
  constructor(
    private readonly personas: PersonasService,
    private readonly browsers: BrowserSessions,
  ) {}

  @Get('personas')
  @Allow('public')
  async list(): Promise<{ items: Persona[] }> {
    return { items: await this.personas.list() };
  }

  @Post('sign-in')
  @Allow('public')
  async signIn(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { persona } = parseInput(PersonaChoice, request.body);
    const holder = found(await this.personas.holderOf(persona, true), 'persona');
    await this.browsers.adopt(request, response, holder, persona);
    response.sendStatus(204);
  }
}
