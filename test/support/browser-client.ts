import request from 'supertest';

/** A browser without a screen: it keeps cookies, and sends its origin and CSRF token as our pages do. */
export class BrowserClient {
  readonly agent;

  constructor(readonly url: string) {
    this.agent = request.agent(url);
  }

  get(path) {
    return this.agent.get(path);
  }

  async session() {
    return (await this.get('/auth/session')).body;
  }

  async post(
    path,
    body = {},
    audience = /^\/(portal|auth\/customer)/.test(path) ? 'customer' : 'staff',
  ) {
    const csrfToken = (await this.session())[audience]?.csrfToken ?? '';
    return this.agent.post(path).set({ origin: this.url, 'x-csrf-token': csrfToken }).send(body);
  }

  async delete(path) {
    const csrfToken = (await this.session()).staff?.csrfToken ?? '';
    return this.agent.delete(path).set({ origin: this.url, 'x-csrf-token': csrfToken });
  }

  /** The body of a request that must succeed. */
  async submit(path, body = {}, audience?) {
    const response = await this.post(path, body, audience);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${response.text}`);
    return response.body;
  }

  async graphql(query, variables = {}) {
    const { data, errors } = await this.submit('/graphql', { query, variables });
    if (errors) throw new Error(`GraphQL failed: ${JSON.stringify(errors)}`);
    return data;
  }
}

/** The token of the link in some text. */
export function tokenIn(text) {
  return text.match(/#token=([\w-]+)/)[1];
}
