interface Session {
  staff: { csrfToken: string } | null;
  customer: { csrfToken: string } | null;
  isDemo: boolean;
}

export interface Persona {
  /** Also its bearer token, which is public in the demo. */
  persona: string;
  name: string;
  role: string;
}

const RENEW_EARLY_SECONDS = 60;

async function get<Reply>(path: string): Promise<Reply> {
  const response = await fetch(path);
  if (!response.ok) throw new Error("The shop's server isn't answering. Reload to try again.");
  return (await response.json()) as Reply;
}

export function fetchSession(): Promise<Session> {
  return get('/auth/session');
}

export async function fetchPersonas(): Promise<Persona[]> {
  return (await get<{ items: Persona[] }>('/demo/personas')).items;
}

function signIn(): never {
  location.assign('/account/sign-in?next=/voice');
  throw new Error('Sign in to go on.');
}

function post({ staff, customer }: Session, action: string): Promise<Response> {
  const { csrfToken } = staff ?? customer ?? signIn();
  return fetch(`/auth/${staff ? '' : 'customer/'}${action}`, {
    method: 'POST',
    headers: { 'x-csrf-token': csrfToken },
  });
}

export async function signOut(session: Session): Promise<void> {
  await post(session, 'sign-out');
  location.reload();
}

/** Gives the signed-in person's short-lived token, renewing it as needed. */
export function pageTokens(session: Session): () => Promise<string> {
  let current = { token: '', renewAt: 0 };
  return async () => {
    if (Date.now() < current.renewAt) return current.token;
    const response = await post(session, 'page-token');
    if (!response.ok) signIn();
    const { token, expiresInSeconds } = (await response.json()) as {
      token: string;
      expiresInSeconds: number;
    };
    current = { token, renewAt: Date.now() + (expiresInSeconds - RENEW_EARLY_SECONDS) * 1000 };
    return token;
  };
}
