import type { IncomingMessage } from 'node:http';
import { type ArgumentsHost, createParamDecorator } from '@nestjs/common';
import type { GqlContextType } from '@nestjs/graphql';
import type { McpContext } from '@rekog/mcp-nest';
import type { Caller } from './caller.js';

export type CallerRequest = IncomingMessage & { caller?: Caller };

export interface GraphqlContext {
  req: CallerRequest;
}

const GRAPHQL_CONTEXT_ARGUMENT = 2;

/** The HTTP request behind an operation, whichever transport carried it. */
export function requestOf(host: ArgumentsHost): CallerRequest {
  switch (host.getType<GqlContextType>()) {
    case 'graphql':
      return host.getArgByIndex<GraphqlContext>(GRAPHQL_CONTEXT_ARGUMENT).req;
    case 'rpc':
      return host.switchToRpc().getContext<McpContext>().getRawRequest() as CallerRequest;
    default:
      return host.switchToHttp().getRequest<CallerRequest>();
  }
}

/** As the router matches it: in any case, and with or without a final slash. */
export function pathOf(request: IncomingMessage & { originalUrl?: string }): string {
  const [path = ''] = (request.originalUrl ?? request.url ?? '').split('?');
  return path.toLowerCase().replace(/\/$/, '');
}

export const CurrentCaller: () => ParameterDecorator = createParamDecorator(
  (_: unknown, host: ArgumentsHost) => requestOf(host).caller,
);
