import { type PageToken, renewingToken } from '../../ui/index.js';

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
  shop: string;
}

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

export function pageTokens(session: Session): () => Promise<string> {
  return renewingToken(async () => {
    const response = await post(session, 'page-token');
    return response.ok ? ((await response.json()) as PageToken) : signIn();
  });
}
