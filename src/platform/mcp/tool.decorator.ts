import {
  applyDecorators,
  type ArgumentsHost,
  createParamDecorator,
  SetMetadata,
  UseFilters,
  UseInterceptors,
} from '@nestjs/common';
import { McpController, Tool as McpTool, ToolRoles } from '@rekog/mcp-nest';
import type { z } from 'zod';
import { Allow } from '../access/access-rule.js';
import type { Caller } from '../access/caller.js';
import { cardMeta } from './cards.js';
import { mayDestroy, TOOL_DEFINITION, type ToolDefinition } from './tool-definition.js';
import { ToolErrorFilter } from './tool-error.filter.js';
import {
  advertise,
  envelopeJsonSchema,
  inputJsonSchema,
  withCommonArguments,
} from './tool-schemas.js';
import {
  type ReportProgress,
  type ToolCall,
  toolCallOf,
  ToolInterceptor,
} from './tool.interceptor.js';

type ToolMethod<Input extends z.ZodObject, Output extends z.ZodObject> = (
  caller: Caller,
  input: z.output<Input>,
  report: ReportProgress,
) => Promise<z.input<Output>>;

type ToolDecorator<Method> = <Handler extends Method>(
  target: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Handler>,
) => void;

const FromCall = createParamDecorator(
  (part: keyof ToolCall, host: ArgumentsHost) => toolCallOf(host)?.[part],
);

/** A class of tools on `/mcp`. */
export function StaffTools(): ClassDecorator {
  return McpController({ server: 'staff' });
}

/** A class of tools on `/customer/mcp`. */
export function CustomerTools(): ClassDecorator {
  return McpController({ server: 'customer' });
}

/** Makes a tool of a method `(caller, input)`. The compiler holds the method to both schemas. */
export function Tool<Input extends z.ZodObject, Output extends z.ZodObject>(
  declared: ToolDefinition<Input, Output>,
): ToolDecorator<ToolMethod<Input, Output>> {
  const tool: ToolDefinition = { ...declared, input: withCommonArguments(declared) };
  const decorate = applyDecorators(
    SetMetadata(TOOL_DEFINITION, tool),
    Allow(tool.permission),
    // mcp-nest lists a tool to callers who hold its role, so each tool is a role of its own.
    ToolRoles([tool.name]),
    UseFilters(ToolErrorFilter),
    UseInterceptors(ToolInterceptor),
    McpTool({
      name: tool.name,
      title: tool.title,
      description: tool.description,
      parameters: advertise(inputJsonSchema(tool)),
      outputSchema: advertise(envelopeJsonSchema(tool)),
      _meta: cardMeta(tool.card),
      annotations: {
        readOnlyHint: tool.effect === 'read',
        destructiveHint: mayDestroy(tool),
        idempotentHint: tool.effect === 'read',
        openWorldHint: tool.reachesOutside ?? false,
      },
    }),
  );

  return (target, key, descriptor) => {
    FromCall('caller')(target, key, 0);
    FromCall('input')(target, key, 1);
    FromCall('report')(target, key, 2);
    decorate(target, key, descriptor);
  };
}
