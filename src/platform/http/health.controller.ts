import { Controller, Get, HttpStatus, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Allow } from '../access/access-rule.js';
import { Connection } from '../database/connection.js';
import { freeBytes, ROOM } from '../files/disk-space.js';

@Controller('health')
export class HealthController {
  constructor(private readonly connection: Connection) {}

  @Get()
  @Allow('public')
  async check(@Res() response: Response): Promise<void> {
    const refuse = (status: string): void =>
      void response.status(HttpStatus.SERVICE_UNAVAILABLE).json({ status });

    try {
      await this.connection.run('SELECT 1');
    } catch {
      return refuse('database_unavailable');
    }
    const { folder } = this.connection;
    const free = folder ? freeBytes(folder) : Infinity;
    if (free < ROOM.forChanges) return refuse('disk_full');
    response.json({ status: 'ok', warning: free < ROOM.urgent ? 'disk_low' : undefined });
  }
}
