import { Actor } from './actor.js';
import { BrowserClient, tokenIn } from './browser-client.js';

export const PASSWORD = 'correct horse battery';

export async function tokenFor(admin, staffId, limits = {}) {
  const { createApiToken } = await admin.graphql(
    'mutation ($input: CreateApiTokenInput!) { createApiToken(input: $input) { token } }',
    { input: { staffId, name: 'Test', ...limits } },
  );
  return new Actor(admin.url, createApiToken.token, '/mcp', staffId);
}

/** A new colleague, with an API token. */
export async function hire(admin, role, email?) {
  const { createStaffMember } = await admin.graphql(
    'mutation ($input: CreateStaffMemberInput!) { createStaffMember(input: $input) { id } }',
    { input: { name: `The ${role}`, email, roles: [role] } },
  );
  return tokenFor(admin, createStaffMember.id);
}

export async function invite(admin, id) {
  const { inviteStaffMember } = await admin.graphql(
    'mutation ($id: ID!) { inviteStaffMember(id: $id) { url } }',
    { id },
  );
  return tokenIn(inviteStaffMember.url);
}

/** A new colleague who has accepted their invitation, and is signed in. */
export async function onboard(admin, role, email, password = PASSWORD) {
  const { id } = await hire(admin, role, email);
  const browser = new BrowserClient(admin.url);
  await browser.submit('/auth/choose-password', { token: await invite(admin, id), password });
  return Object.assign(browser, { id });
}

export async function signInByEmail(url, mail, email, shopId?) {
  const browser = new BrowserClient(url);
  await browser.submit('/auth/customer/email-link', { email, shopId });
  await browser.submit('/auth/customer/sign-in', { token: tokenIn((await mail.take(email)).text) });
  return browser;
}

export async function pairingCode(advisor, customerId) {
  const { issuePairingCode } = await advisor.graphql(
    'mutation ($customerId: ID!) { issuePairingCode(customerId: $customerId) { code } }',
    { customerId },
  );
  return issuePairingCode.code;
}
