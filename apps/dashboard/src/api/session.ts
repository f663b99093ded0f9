import { ask, respondTo } from '../../../ui/ask.js';

export const UNREACHABLE =
  "The shop's server isn't answering. Check your connection and try again.";

interface Session {
  staff: { id: string; csrfToken: string } | null;
  tablet: { name: string } | null;
}

let session: Session | undefined;

export function csrfHeader(): Record<string, string> {
  return { 'x-csrf-token': session?.staff?.csrfToken ?? '' };
}

export function post<Answer = void>(path: string, body?: Blob): Promise<Answer> {
  return ask(path, { method: 'POST', headers: csrfHeader(), body });
}

/** For an answer that arrives in pieces. */
export function postForStream(path: string, body: Blob, signal?: AbortSignal): Promise<Response> {
  return respondTo(path, { method: 'POST', headers: csrfHeader(), body, signal });
}

/** Never settles, since the page is on its way out. */
function leaveFor(address: string): Promise<never> {
  location.replace(address);
  return new Promise(() => undefined);
}

function signInPage(): string {
  return session?.tablet ? '/account/pin' : '/account/sign-in';
}

/** Sends anyone who isn't signed in to do so. If another tab has changed the person, starts afresh. */
export async function requireSession(): Promise<void> {
  const before = session?.staff;
  session = await ask<Session>('/auth/session');
  const here = location.pathname + location.search;
  if (!session.staff) await leaveFor(`${signInPage()}?${new URLSearchParams({ next: here })}`);
  if (before && before.id !== session.staff?.id) await leaveFor('/');
}

export async function signOut(): Promise<void> {
  await post('/auth/sign-out');
  await leaveFor(signInPage());
}
