import { Controller, Get, HttpStatus, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Allow } from '../access/access-rule.js';
import { Connection } from '../database/connection.js';

@Controller('health')
export class HealthController {
  constructor(private readonly connection: Connection) {}

  @Get()
  @Allow('public')
  async check(@Res() response: Response): Promise<void> {
    try {
      await this.connection.run('SELECT 1');
      response.json({ status: 'ok' });
    } catch {
      response.status(HttpStatus.SERVICE_UNAVAILABLE).json({ status: 'database_unavailable' });
    }
  }
}
