import type { ExecutionContext } from '@nestjs/common';
import { type GqlContextType, GqlExecutionContext } from '@nestjs/graphql';
import { type GraphQLResolveInfo, OperationTypeNode } from 'graphql';
import { DomainError } from '../errors/domain-error.js';
import { type ToolDefinition, toolDefinitionOf } from '../mcp/tool-definition.js';
import type { Narrowing } from './caller.js';
import { leadsToTools } from './endpoints.js';
import { requestOf } from './request-of.js';

/** A tool, or any other operation: that has an effect too, but is in no toolset. */
type Operation = Pick<ToolDefinition, 'effect' | 'toolsets'>;

export function narrowingAllows(narrowing: Narrowing | undefined, operation: Operation): boolean {
  if (!narrowing) return true;
  if (narrowing.readOnly && operation.effect !== 'read') return false;
  const { toolsets } = narrowing;
  return toolsets.length === 0 || operation.toolsets.some((name) => toolsets.includes(name));
}

export function requireWithin(narrowing: Narrowing, context: ExecutionContext): void {
  // Such a route only carries tool calls, and each of those comes back through the guard.
  if (context.getType() === 'http' && leadsToTools(requestOf(context))) return;

  const operation = toolDefinitionOf(context.getHandler()) ?? {
    effect: onlyReads(context) ? 'read' : 'write',
    toolsets: [],
  };
  if (narrowingAllows(narrowing, operation)) return;
  throw new DomainError('PERMISSION_DENIED', "The token you are using doesn't allow that.", {
    recovery: ['Ask an administrator for a token that is not narrowed in this way.'],
    details: { ...narrowing },
  });
}

function onlyReads(context: ExecutionContext): boolean {
  if (context.getType<GqlContextType>() !== 'graphql') return requestOf(context).method === 'GET';
  const { operation } = GqlExecutionContext.create(context).getInfo<GraphQLResolveInfo>();
  return operation.operation !== OperationTypeNode.MUTATION;
}
