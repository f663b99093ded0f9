import {
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  type GraphQLResponse,
  HeaderMap,
} from '@apollo/server';
import {
  type DocumentNode,
  type FormattedExecutionResult,
  OperationTypeNode,
  visit,
} from 'graphql';
import { z } from 'zod';
import type { Caller, OnceRequest } from '../access/caller.js';
import type { GraphqlContext } from '../access/request-of.js';
import { type Idempotency, onceFor } from '../database/idempotency.js';
import { DomainError } from '../errors/domain-error.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import { text } from '../validation/fields.js';
import { parseInput } from '../validation/parse-input.js';

const Header = z.object({ 'Idempotency-Key': text() });

/** By name, so that a new credential is covered without being listed. A confirmation token opens nothing alone. */
const CREDENTIAL_FIELD = /^(url|code|(?!confirmation)\w*(token|secret|password))$/i;

const SHOWN_ONCE = new DomainError(
  'INVALID_STATE',
  'That request was already carried out, and its token, code or link is shown only once. Revoke that one if it is listed, and make another.',
  { details: { replyLost: true } },
).toFailure();

/**
 * A mutation that is sent again with the same `Idempotency-Key` header gets the first response and
 * does nothing. The whole response is kept, so no resolver needs to know. One that holds a credential
 * is not, or a copy of the data and its key would give it away.
 */
export function repeatableWrites(
  idempotency: Idempotency,
  reporter: ErrorReporter,
): ApolloServerPlugin<GraphqlContext> {
  const refusal = (error: unknown): FormattedExecutionResult => {
    const { message, ...extensions } = reporter.report(error);
    return { data: null, errors: [{ message, extensions }] };
  };
  const replay = (caller: Caller, once: OnceRequest): Promise<FormattedExecutionResult> =>
    idempotency.replay<FormattedExecutionResult>(caller, once).catch(refusal);

  const listener: GraphQLRequestListener<GraphqlContext> = {
    async responseForOperation({ contextValue: { req }, operation, request }) {
      const header = req.headers['idempotency-key'];
      const { caller } = req;
      if (header === undefined || !caller || operation?.operation !== OperationTypeNode.MUTATION)
        return null;

      try {
        const { 'Idempotency-Key': key } = parseInput(Header, { 'Idempotency-Key': header });
        const { query, operationName, variables } = request;
        const once = onceFor(key, { query, operationName, variables });
        if (await idempotency.wasClaimed(caller, once))
          return responseOf(await replay(caller, once));
        req.caller = { ...caller, once };
        return null;
      } catch (error) {
        return responseOf(refusal(error));
      }
    },

    async willSendResponse({ contextValue: { req }, document, response: { body } }) {
      const { caller } = req;
      if (!caller?.once || body.kind !== 'single') return;
      const { once } = caller;
      if (once.claimed) {
        const isSecret = document && asksForCredential(document);
        const reply = isSecret ? { failure: SHOWN_ONCE } : { result: body.singleResult };
        return idempotency.store(caller, once.key, reply);
      }
      // A twin request may have won the race, and so caused this failure.
      if (body.singleResult.errors && (await idempotency.wasClaimed(caller, once)))
        body.singleResult = await replay(caller, once);
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

function asksForCredential(document: DocumentNode): boolean {
  const fields: string[] = [];
  visit(document, { Field: ({ name }) => void fields.push(name.value) });
  return fields.some((field) => CREDENTIAL_FIELD.test(field));
}

function responseOf(singleResult: FormattedExecutionResult): GraphQLResponse {
  return { http: { headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
}
