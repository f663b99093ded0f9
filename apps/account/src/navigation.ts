/** From the query, or from the fragment, where an emailed link keeps its token. */
export function parameter(name: string): string | undefined {
  const [query, fragment] = [location.search, location.hash].map((part) =>
    new URLSearchParams(part.slice(1)).get(name),
  );
  return query ?? fragment ?? undefined;
}

export function here(): string {
  return location.pathname + location.search;
}

/** Another account page, which carries on to the same place as this one unless told otherwise. */
export function pageUrl(page: string, parameters: Record<string, string | undefined> = {}): string {
  const all = Object.entries({ next: parameter('next'), shop: parameter('shop'), ...parameters });
  const query = new URLSearchParams(
    all.filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
  return `/account/${page}${query.size > 0 ? `?${query}` : ''}`;
}

/** Never settles, so that a button stays busy until the next page arrives. */
export function go(address: string): Promise<never> {
  location.assign(address);
  return new Promise(() => undefined);
}

/** Like `go`, but Back skips this page, which would only send the person on again. */
export function redirect(address: string): Promise<never> {
  location.replace(address);
  return new Promise(() => undefined);
}

export function reload(): Promise<never> {
  location.reload();
  return new Promise(() => undefined);
}

/** Anyone can write a link to these pages, so `next` counts only on this site. */
export function goOn(fallback: string): Promise<never> {
  const next = parameter('next') ?? fallback;
  const url = URL.canParse(next, location.origin) ? new URL(next, location.origin) : undefined;
  return go(url?.origin === location.origin ? url.href : fallback);
}
