import { z } from 'zod';
import { type Caller, CustomerTools, StaffTools, Tool } from '../platform/index.js';
import { CUSTOMER_TOOLSETS, STAFF_TOOLSETS } from '../platform/mcp/tool-definition.js';
import { inShopZone } from '../platform/clock/shop-time.js';
import { sayTime, type Voice } from '../platform/speech/phrases.js';
import { instant, quantity } from '../platform/validation/fields.js';
import { DemoService } from './demo.service.js';

const Advance = z.object({ hours: quantity(24 * 366) });

const ADVANCE_CLOCK = {
  name: 'advance_demo_clock',
  title: 'Advance the clock',
  description: "Demo only. Moves the demo's clock forward, for everyone.",
  effect: 'write',
  input: Advance,
  output: z.object({ now: instant }),
  speech: ({ now }: { now: Date }, voice: Voice): string =>
    `It is now ${inShopZone(now, voice.shop).toFormat('cccc, LLLL d', { locale: 'en-US' })}, ${sayTime(now, voice)}.`,
} as const;

@StaffTools()
export class StaffClockTools {
  constructor(private readonly demo: DemoService) {}

  @Tool({ ...ADVANCE_CLOCK, toolsets: STAFF_TOOLSETS, permission: 'shop:read' })
  async advance(_caller: Caller, { hours }: z.output<typeof Advance>): Promise<{ now: Date }> {
    return { now: await this.demo.advanceClock(hours) };
  }
}

@CustomerTools()
export class CustomerClockTools {
  constructor(private readonly demo: DemoService) {}

  @Tool({ ...ADVANCE_CLOCK, toolsets: CUSTOMER_TOOLSETS, permission: 'storefront:read' })
  async advance(_caller: Caller, { hours }: z.output<typeof Advance>): Promise<{ now: Date }> {
    return { now: await this.demo.advanceClock(hours) };
  }
}
