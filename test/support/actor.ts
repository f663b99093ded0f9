import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import request from 'supertest';

const ajv = new AjvJsonSchemaValidator();
const validators = new Map();

/** The client's own check, compiled when first needed and not for every tool at each connection. */
const jsonSchemaValidator = {
  getValidator: (schema) => (result) => {
    const key = JSON.stringify(schema);
    if (!validators.has(key)) validators.set(key, ajv.getValidator(schema));
    return validators.get(key)(result);
  },
};

/** One person at the real doors: the official MCP client, and GraphQL over HTTP. */
export class Actor {
  private client?: Promise<Client>;

  constructor(
    readonly url: string,
    readonly token: string,
    readonly path = '/mcp',
    readonly id?: string,
  ) {}

  /** The same person in a new conversation, perhaps on another path. */
  again(path = this.path) {
    return new Actor(this.url, this.token, path, this.id);
  }

  connect() {
    this.client ??= (async () => {
      const client = new Client({ name: 'test', version: '1' }, { jsonSchemaValidator });
      const requestInit = { headers: { authorization: `Bearer ${this.token}` } };
      await client.connect(
        new StreamableHTTPClientTransport(new URL(this.path, this.url), { requestInit }),
      );
      // Once it has the list, the client checks every result against the tool's output schema.
      await client.listTools();
      return client;
    })();
    return this.client;
  }

  async toolNames() {
    const { tools } = await (await this.connect()).listTools();
    return tools.map((tool) => tool.name);
  }

  /** The envelope, with its speech. */
  async attempt(name, args = {}) {
    const result = await (await this.connect()).callTool({ name, arguments: args });
    return { ...result.structuredContent, speech: result.content[0].text };
  }

  /** The data of a call that must succeed. */
  async call(name, args = {}) {
    const { ok, data, error } = await this.attempt(name, args);
    if (!ok) throw new Error(`${name} failed with ${error.code}: ${error.message}`);
    return data;
  }

  /** The error of a call that must fail. */
  async refusal(name, args = {}) {
    const { ok, error, speech } = await this.attempt(name, args);
    if (ok) throw new Error(`${name} should have been refused, but said: ${speech}`);
    return error;
  }

  /** Prepares with a tool, then confirms. */
  async callAndConfirm(name, args = {}) {
    const { confirmationToken } = await this.call(name, args);
    return this.call('confirm_transaction', { confirmationToken });
  }

  async attemptGraphql(query, variables = {}) {
    const response = await request(this.url)
      .post('/graphql')
      .auth(this.token, { type: 'bearer' })
      .send({ query, variables });
    return response.body;
  }

  async graphql(query, variables = {}) {
    const { data, errors } = await this.attemptGraphql(query, variables);
    if (!data || errors) throw new Error(`GraphQL failed: ${JSON.stringify(errors)}`);
    return data;
  }

  async graphqlRefusal(query, variables = {}) {
    const { errors } = await this.attemptGraphql(query, variables);
    if (!errors) throw new Error(`GraphQL should have refused: ${query}`);
    return { ...errors[0].extensions, message: errors[0].message };
  }
}
