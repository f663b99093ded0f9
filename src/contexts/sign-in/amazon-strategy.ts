import OAuth2Strategy from 'passport-oauth2';
import type { AmazonApi, AmazonCredentials } from './amazon-api.js';

/** Where the state and the PKCE verifier wait while the person is at Amazon. */
export interface PendingSignIn {
  /** Returns the state. */
  remember(verifier: string): string;
  verifierOf(state: string): string | undefined;
}

type Done = (error: unknown, ...results: unknown[]) => void;

/** Made for one request, since each shop has its own credentials. */
export class AmazonStrategy extends OAuth2Strategy {
  constructor(api: AmazonApi, credentials: AmazonCredentials, pending: PendingSignIn) {
    // passport-oauth2 tells these forms by their number of parameters. Its types lack the PKCE one.
    const store = {
      store: (_request: unknown, verifier: string, _state: unknown, _meta: unknown, done: Done) =>
        done(null, pending.remember(verifier)),
      verify: (_request: unknown, state: string, done: Done) =>
        done(null, pending.verifierOf(state) ?? false),
    } as unknown as OAuth2Strategy.StateStore;

    super(
      {
        authorizationURL: api.authorizeUrl,
        tokenURL: api.tokenUrl,
        callbackURL: api.returnUrl,
        clientID: credentials.clientId,
        clientSecret: credentials.clientSecret,
        scope: 'profile',
        pkce: true,
        store,
      },
      (accessToken: string, _refreshToken: string, _profile: unknown, done: Done) => {
        api.identityOf(credentials, accessToken).then((identity) => done(null, identity), done);
      },
    );

    // The library's own HTTP client has no deadline and no size cap.
    const exchange = (code: string, parameters: Record<string, string>, done: Done): void => {
      api
        .exchange(credentials, { ...parameters, code })
        .then((answer) => done(null, answer.access_token, undefined, answer), done);
    };
    Object.assign(this._oauth2, { getOAuthAccessToken: exchange });
  }
}
