import type { IncomingMessage } from 'node:http';
import type { GraphQLWsSubscriptionsConfig } from '@nestjs/graphql';
import {
  type ExecutionArgs,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  OperationTypeNode,
  parse,
  validate,
} from 'graphql';
import type { Context, SubscribePayload } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import type { CallerRequest, GraphqlContext } from '../access/request-of.js';
import { LIMITS } from '../config/limits.js';
import { DomainError } from '../errors/domain-error.js';
import { enforceQueryLimits } from './query-limits.js';

/** What a socket shares with HTTP, so that both doors keep the same rules. */
export interface Door {
  schema(): GraphQLSchema;
  isKnownHost(request: IncomingMessage): boolean;
  admit(context: GraphqlContext): Promise<GraphqlContext>;
  formatError(error: GraphQLError): GraphQLFormattedError;
}

/** Subscriptions at /graphql, by the graphql-ws protocol. */
export function socketOptions(door: Door): GraphQLWsSubscriptionsConfig {
  return {
    server: new WebSocketServer({
      noServer: true,
      maxPayload: LIMITS.requestBytes,
      // An upgrade never reaches Express, where every other request is checked.
      verifyClient: ({ req }: { req: IncomingMessage }) => door.isKnownHost(req),
    }),
    onConnect: (socket) =>
      door.admit({ req: requestBehind(socket) }).then(
        () => true,
        () => false,
      ),
    onSubscribe: (socket, _id, payload) =>
      prepare(door, socket, payload).catch((error: Error) => [asGraphqlError(error)]),
    onError: (_socket, _id, _payload, errors) => errors.map((error) => door.formatError(error)),
    onNext: (_socket, _id, _payload, _args, { data, errors }) => ({
      data,
      errors: errors?.map((error) => door.formatError(error)),
    }),
  };
}

/** A copy for each subscription, so that none is served by a caller that was found earlier. */
function requestBehind({ extra, connectionParams }: Context): CallerRequest {
  const { request } = extra as { request: IncomingMessage };
  const copy = Object.create(request) as CallerRequest;
  // A browser can set no header on a WebSocket.
  const { authorization } = connectionParams ?? {};
  if (typeof authorization === 'string') copy.headers = { ...request.headers, authorization };
  return copy;
}

async function prepare(
  door: Door,
  socket: Context,
  payload: SubscribePayload,
): Promise<ExecutionArgs | readonly GraphQLError[]> {
  const contextValue = await door.admit({ req: requestBehind(socket) });
  const schema = door.schema();
  const document = parse(payload.query, { maxTokens: LIMITS.graphqlTokens });
  const errors = validate(schema, document);
  if (errors.length > 0) return errors;

  const operationName = payload.operationName ?? undefined;
  if (getOperationAST(document, operationName)?.operation !== OperationTypeNode.SUBSCRIPTION) {
    throw new DomainError(
      'VALIDATION_ERROR',
      'A socket carries only subscriptions. Post queries and mutations to /graphql.',
    );
  }
  const variables = payload.variables ?? undefined;
  enforceQueryLimits({ schema, document, operationName, variables });
  return { schema, document, operationName, variableValues: variables, contextValue };
}

function asGraphqlError(error: Error): GraphQLError {
  return error instanceof GraphQLError
    ? error
    : new GraphQLError(error.message, { originalError: error, path: [] });
}
