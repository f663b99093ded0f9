import { Injectable } from '@nestjs/common';
import { requirePermission, type Caller } from '../access/caller.js';
import { narrowingAllows } from '../access/narrowing.js';
import { Clock } from '../clock/clock.js';
import { toShopJson } from '../clock/shop-time.js';
import { Idempotency } from '../database/idempotency.js';
import { DomainError } from '../errors/domain-error.js';
import { parseInput } from '../validation/parse-input.js';
import { ToolCatalog } from './tool-catalog.js';
import { type ToolDefinition } from './tool-definition.js';

export interface ToolOutcome {
  data: Record<string, unknown>;
  speech: string;
}

/** Calls a staff tool from inside the server. No guard stands before it, so it checks access itself. */
@Injectable()
export class ToolRunner {
  constructor(
    private readonly catalog: ToolCatalog,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  async run(
    caller: Caller,
    tool: ToolDefinition,
    given: object,
    key?: string,
  ): Promise<ToolOutcome> {
    requireUsable(caller, tool);
    const input = parseInput(tool.input, given);
    return this.idempotency.runOnce(caller, key, { tool: tool.name, input }, async (acting) => {
      const data = tool.output.parse(await this.catalog.methodOf(tool)(acting, input));
      return {
        data: JSON.parse(toShopJson(data, caller.shop)) as ToolOutcome['data'],
        speech: tool.speech(data, { shop: caller.shop, now: this.clock.now() }).trim(),
      };
    });
  }
}

export function requireUsable(caller: Caller, tool: ToolDefinition): void {
  requirePermission(caller, tool.permission);
  if (!narrowingAllows(caller.narrowing, tool))
    throw new DomainError('PERMISSION_DENIED', "The token you are using doesn't allow that.");
}
