import { z } from 'zod';
import { AppointmentStatus } from '../../generated/prisma/client.js';
import { parseShopTime, type Zoned } from '../../platform/clock/shop-time.js';
import {
  calendarDate,
  instant,
  text,
  timeText,
  wholeNumber,
} from '../../platform/validation/fields.js';
import type { Span } from '../shops/index.js';
import { AboutOutput } from '../work-orders/index.js';
import { CONFLICT_REASONS } from './availability.js';

export const slotFields = {
  bay: text().describe('Its name or number'),
  start: timeText().describe("ISO 8601. With no offset, it is the shop's own time."),
  end: timeText(),
};

export function parseSpan({ start, end }: { start: string; end: string }, shop: Zoned): Span {
  return { start: parseShopTime(start, shop), end: parseShopTime(end, shop) };
}

const dateOrTime = z
  .string()
  .refine(
    (value) => [calendarDate(), timeText()].some((form) => form.safeParse(value).success),
    'must be a date such as 2027-03-15',
  );

export const ScheduleInput = z.object({
  bay: slotFields.bay.optional(),
  from: dateOrTime.optional().describe('A date or an ISO 8601 time. By default, today.'),
  to: dateOrTime
    .optional()
    .describe('A date, which is included, or a time. By default, a week on.'),
});

export const SlotInput = z.object({
  ...slotFields,
  bay: slotFields.bay.optional(),
  durationMinutes: wholeNumber(15, 24 * 60)
    .optional()
    .describe('Looks for this long anywhere between start and end'),
});

const NamedOutput = z.object({ id: z.string(), name: z.string() });
const SlotOutput = z.object({ bay: NamedOutput, start: instant, end: instant });

export const AppointmentOutput = SlotOutput.extend({
  ...AboutOutput.shape,
  id: z.string(),
  status: z.enum(AppointmentStatus),
  technician: NamedOutput.nullable(),
});

export const ScheduleOutput = z.object({
  from: instant,
  to: instant,
  items: z.array(AppointmentOutput),
});

export const AvailabilityOutput = z.object({
  available: z.boolean(),
  slot: SlotOutput.nullable(),
  conflicts: z.array(
    z.object({
      reason: z.enum(CONFLICT_REASONS),
      message: z.string(),
      start: instant.optional(),
      end: instant.optional(),
    }),
  ),
  alternatives: z.array(SlotOutput),
});
