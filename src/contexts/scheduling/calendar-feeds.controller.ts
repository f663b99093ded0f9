import { Controller, Get, Header, Param, StreamableFile } from '@nestjs/common';
import { Allow } from '../../platform/index.js';
import { CalendarFeedsService } from './calendar-feeds.service.js';

@Controller('calendars')
export class CalendarFeedsController {
  constructor(private readonly feeds: CalendarFeedsService) {}

  @Get(':token.ics')
  @Allow('public')
  @Header('Cache-Control', 'no-store')
  async feed(@Param('token') token: string): Promise<StreamableFile> {
    return new StreamableFile(Buffer.from(await this.feeds.render(token)), {
      type: 'text/calendar; charset=utf-8',
    });
  }
}
