import { Duration, type DurationLike } from 'luxon';
import {
  type ClientMetadata,
  type Configuration,
  errors,
  type KoaContextWithOIDC,
  type ResourceServer,
} from 'oidc-provider';
import { MCP_PATHS } from '../../platform/access/endpoints.js';
import { LIMITS } from '../../platform/config/limits.js';
import type { OutboundClient } from '../../platform/outbound/outbound-client.js';
import { text } from '../../platform/validation/fields.js';
import { fetchMetadataDocument } from './metadata-documents.js';
import { audienceOf, SERVICE_SCOPE, USER_SCOPE } from './resources.js';

const seconds = (life: DurationLike): number => Duration.fromDurationLike(life).as('seconds');

// A link lasts until someone ends it. Only a token that rotates can be given a short life.
const LINK_LIFE = seconds({ years: 10 });

/** Bayline's policy, in oidc-provider's terms. */
export function providerConfiguration(publicUrl: string, outbound: OutboundClient): Configuration {
  return {
    routes: {
      authorization: '/oauth/authorize',
      token: '/oauth/token',
      registration: '/oauth/register',
      revocation: '/oauth/revoke',
      jwks: '/oauth/jwks',
      end_session: '/oauth/end-session',
    },
    scopes: ['openid', 'offline_access', USER_SCOPE, SERVICE_SCOPE],
    responseTypes: ['code'],
    clientAuthMethods: ['none', 'client_secret_basic', 'client_secret_post'],
    clientDefaults: { grant_types: ['authorization_code', 'refresh_token'] },
    extraClientMetadata: {
      properties: ['bayline_policy'],
      validator: (context, _key, _value, metadata) =>
        applyClientPolicy(metadata, context?.oidc.route === 'registration'),
    },
    pkce: { required: () => true },
    issueRefreshToken: (_context, client) => client.grantTypeAllowed('refresh_token'),
    // A confidential host may retry a refresh whose reply was lost, and must stay linked.
    rotateRefreshToken: ({ oidc }) => oidc.client?.clientAuthMethod === 'none',
    expiresWithSession: () => false,
    interactions: { url: (_context, { uid }) => `/auth/consent/${uid}` },
    ttl: {
      AccessToken: seconds({ hours: 1 }),
      AuthorizationCode: seconds({ minutes: 1 }),
      ClientCredentials: seconds({ hours: 1 }),
      Grant: LINK_LIFE,
      IdToken: seconds({ hours: 1 }),
      // Long enough to wait for an emailed link and to phone the shop for a pairing code.
      Interaction: seconds({ minutes: 30 }),
      RefreshToken: (_context, _token, client) =>
        client.clientAuthMethod === 'none' ? seconds({ days: 90 }) : LINK_LIFE,
      Session: seconds({ minutes: 1 }),
    },
    features: {
      clientCredentials: { enabled: true },
      clientIdMetadataDocument: { enabled: true, ack: 'draft-03' },
      registration: { enabled: true, issueRegistrationAccessToken: false },
      revocation: {
        enabled: true,
        allowedPolicy: (_context, client, token) => token.clientId === client.clientId,
      },
      resourceIndicators: {
        // As the root metadata says, which is all that a host that names no resource has read.
        defaultResource: (_context, _client, granted) => granted ?? publicUrl + MCP_PATHS.customer,
        useGrantedResource: () => true,
        getResourceServerInfo: (context, resource) => resourceServer(context, resource, publicUrl),
      },
      devInteractions: { enabled: false },
      dPoP: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      userinfo: { enabled: false },
    },
    clientBasedCORS: () => true,
    fetch: (url) => fetchMetadataDocument(outbound, new Request(url).url),
    renderError: (context, { error, error_description }) => {
      context.type = 'text/plain';
      context.body = `This app can't be linked: ${error_description ?? error}. Go back to it and start again.`;
    },
  };
}

function resourceServer(
  { oidc }: KoaContextWithOIDC,
  resource: string,
  publicUrl: string,
): ResourceServer {
  const audience = audienceOf(resource, publicUrl);
  const isService = oidc.params?.grant_type === 'client_credentials';
  if (!audience || (isService && audience !== 'customer')) throw new errors.InvalidTarget();
  return { audience, scope: isService ? SERVICE_SCOPE : USER_SCOPE, accessTokenFormat: 'opaque' };
}

function applyClientPolicy(metadata: ClientMetadata, isRegistering: boolean): void {
  if (isRegistering && [metadata.grant_types].flat().includes('client_credentials')) {
    throw new errors.InvalidClientMetadata(
      'client_credentials is only for clients that an administrator creates',
    );
  }
  if (!text().optional().safeParse(metadata.client_name).success) {
    throw new errors.InvalidClientMetadata(
      `client_name must be text of at most ${LIMITS.name} characters`,
    );
  }
  // A host that forgets to ask for refresh tokens would have to be linked again every hour.
  const grants = metadata.grant_types;
  if (Array.isArray(grants) && grants.includes('authorization_code'))
    metadata.grant_types = [...new Set([...(grants as string[]), 'refresh_token'])];
  // The library's native rules are the ones we want for all: https, loopback or an app's own scheme.
  metadata.application_type = 'native';
  metadata.response_modes = ['query'];
  // Hosts register scopes of their own invention, and none of them decides anything here.
  delete metadata.scope;
  // No way of signing in here uses a client's keys, so nothing but its own document is ever fetched.
  delete metadata.jwks_uri;
  delete metadata.sector_identifier_uri;
}
