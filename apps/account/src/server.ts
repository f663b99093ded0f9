export interface Shop {
  id: string;
  name: string;
}

export interface Person {
  name: string;
  csrfToken: string;
  shop: Shop;
}

export type Staff = Person & { permissions: string[]; shops: Shop[] };
export type Customer = Person & { linked: boolean };
export type Audience = 'staff' | 'customer';

export interface Session {
  staff: Staff | null;
  customer: Customer | null;
  tablet: { name: string } | null;
  isDemo: boolean;
  needsSetUp: boolean;
}

/** A failure's message is the server's own sentence, ready to show. */
async function ask<Answer>(path: string, options?: RequestInit): Promise<Answer> {
  const unreachable = (): never => {
    throw new Error("The shop's server isn't answering. Check your connection and try again.");
  };
  const response = await fetch(path, options).catch(unreachable);
  const body: unknown =
    response.status === 204 ? undefined : await response.json().catch(unreachable);
  if (!response.ok) throw new Error((body as { error: { message: string } }).error.message);
  return body as Answer;
}

export function get<Answer>(path: string): Promise<Answer> {
  return ask(path);
}

export async function list<Item>(path: string): Promise<Item[]> {
  return (await ask<{ items: Item[] }>(path)).items;
}

export function post<Answer = void>(
  path: string,
  body: object = {},
  as?: Person | null,
): Promise<Answer> {
  const headers = { 'content-type': 'application/json', 'x-csrf-token': as?.csrfToken ?? '' };
  return ask(path, { method: 'POST', headers, body: JSON.stringify(body) });
}
