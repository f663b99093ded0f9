import { ask } from '../../ui/index.js';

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
