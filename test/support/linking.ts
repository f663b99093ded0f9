import { createHash, randomBytes } from 'node:crypto';
import request from 'supertest';

/** Does in a browser what a person does on the consent screen. Gives the address that the host is sent to. */
export async function consent(browser, authorizeUrl, decision = 'allow') {
  const local = (address) => address.replace(browser.url, '');
  const { location } = (await browser.get(local(String(authorizeUrl)))).headers;
  if (!location?.startsWith('/auth/consent/')) throw new Error(`No consent was asked: ${location}`);
  const { body: details } = await browser.get(`${location}/details`);
  const { redirectTo } = await browser.submit(`${location}/${decision}`, {}, details.audience);
  return Object.assign(new URL((await browser.get(local(redirectTo))).headers.location), {
    details,
  });
}

/** What the official client needs from the app around it. */
export class HostMemory {
  redirectUrl = 'http://127.0.0.1:7777/callback';
  clientMetadata = {
    client_name: 'Test Host',
    redirect_uris: [this.redirectUrl],
    grant_types: ['authorization_code', 'refresh_token'],
    token_endpoint_auth_method: 'none',
  };
  saved = {};

  clientInformation = () => this.saved.client;
  saveClientInformation = (client) => void (this.saved.client = client);
  tokens = () => this.saved.tokens;
  saveTokens = (tokens) => void (this.saved.tokens = tokens);
  codeVerifier = () => this.saved.verifier;
  saveCodeVerifier = (verifier) => void (this.saved.verifier = verifier);
  redirectToAuthorization = (url) => void (this.saved.authorizeUrl = url);
  invalidateCredentials = () => void (this.saved.tokens = undefined);
}

/** A host that speaks OAuth by hand, so that a test can get any part of it wrong. */
export class PlainHost {
  readonly verifier = randomBytes(32).toString('base64url');

  constructor(
    readonly url: string,
    readonly client: { id: string; secret?: string; redirectUri: string },
  ) {}

  authorizePath(overrides = {}) {
    const parameters = {
      response_type: 'code',
      client_id: this.client.id,
      redirect_uri: this.client.redirectUri,
      code_challenge: createHash('sha256').update(this.verifier).digest('base64url'),
      code_challenge_method: 'S256',
      ...overrides,
    };
    return `/oauth/authorize?${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))}`;
  }

  async code(browser, overrides = {}) {
    return (await consent(browser, this.authorizePath(overrides))).searchParams.get('code');
  }

  token(form, { basic = false } = {}) {
    const { id, secret } = this.client;
    const post = request(this.url).post('/oauth/token').type('form');
    return basic
      ? post.auth(id, secret).send(form)
      : post.send({ client_id: id, client_secret: secret, ...form });
  }

  redeem(code, overrides = {}) {
    const { redirectUri } = this.client;
    return this.token({
      grant_type: 'authorization_code',
      code,
      code_verifier: this.verifier,
      redirect_uri: redirectUri,
      ...overrides,
    });
  }

  async link(browser, overrides = {}) {
    return (await this.redeem(await this.code(browser, overrides)).expect(200)).body;
  }
}
