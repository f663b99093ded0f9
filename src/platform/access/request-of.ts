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

export const CurrentCaller: () => ParameterDecorator = createParamDecorator(
  (_: unknown, host: ArgumentsHost) => requestOf(host).caller,
);
