import type { MessageHandler } from '@nestjs/microservices';
import { McpStrategy } from '@rekog/mcp-nest';
import { CUSTOMER_TOOLSETS, STAFF_TOOLSETS, toolDefinitionOf } from './tool-definition.js';

// Nothing that is prepared can be finished without these.
const FIRST_TOOLS = ['confirm_transaction', 'cancel_transaction'];
const ORDER: string[] = [...FIRST_TOOLS, ...STAFF_TOOLSETS, ...CUSTOMER_TOOLSETS];

function placeOf({ extras }: MessageHandler): number {
  const tool = toolDefinitionOf((extras?.mcpMethodRef as object | undefined) ?? {});
  if (!tool) return ORDER.length;
  return ORDER.findIndex((name) => [tool.name, ...tool.toolsets].includes(name));
}

/**
 * Lists tools by importance, since some hosts keep only the first forty. mcp-nest lists them in
 * the order of Nest's handlers, which is otherwise the order in which modules are loaded.
 */
export class OrderedStrategy extends McpStrategy {
  override listen(...args: Parameters<McpStrategy['listen']>): ReturnType<McpStrategy['listen']> {
    const handlers = [...this.messageHandlers].toSorted(([, a], [, b]) => placeOf(a) - placeOf(b));
    this.messageHandlers.clear();
    for (const [route, handler] of handlers) this.messageHandlers.set(route, handler);
    return super.listen(...args);
  }
}
