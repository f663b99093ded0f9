import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import express from 'express';

export const AMAZON_CLIENT = {
  clientId: 'amzn1.application-oa2-client.ours',
  clientSecret: 'our-secret',
};

/** Login with Amazon's four endpoints, on loopback. Set `audience` to hand out another site's token. */
export async function startAmazon() {
  const challenges = new Map();
  const amazon = { audience: AMAZON_CLIENT.clientId };
  const server = express()
    .get('/ap/oa', ({ query }, response) => {
      const code = randomUUID();
      if (query.code_challenge_method === 'S256') challenges.set(code, query.code_challenge);
      response.redirect(
        `${query.redirect_uri}?${new URLSearchParams({ code, state: query.state })}`,
      );
    })
    .post('/auth/o2/token', express.urlencoded(), ({ body }, response) => {
      const challenge = createHash('sha256')
        .update(body.code_verifier ?? '')
        .digest('base64url');
      if (body.client_secret !== AMAZON_CLIENT.clientSecret)
        response.status(401).json({ error: 'invalid_client' });
      else if (challenges.get(body.code) !== challenge)
        response.status(400).json({ error: 'invalid_grant' });
      else response.json({ access_token: 'Atza|token', token_type: 'bearer' });
    })
    .get('/auth/o2/tokeninfo', ({ query }, response) => {
      response.json(
        query.access_token === 'Atza|token' ? { aud: amazon.audience } : { error: 'invalid_token' },
      );
    })
    .get('/user/profile', ({ headers }, response) => {
      const profile = { user_id: 'amzn1.account.A1', name: 'Jordan', email: 'jordan@example.test' };
      response.json(
        headers.authorization === 'Bearer Atza|token' ? profile : { error: 'invalid_token' },
      );
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');

  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(amazon, {
    env: { BAYLINE_AMAZON_URL: `http://${host}`, BAYLINE_ALLOWED_PRIVATE_HOSTS: host },
    stop: () => server.close().closeAllConnections(),
  });
}
