export interface PageRequest {
  limit?: number | null;
  cursor?: string | null;
}

export interface Page<Item> {
  items: Item[];
  nextCursor?: string;
}

export interface PageWindow {
  take: number;
  cursor?: { id: string };
}

export const DEFAULT_PAGE_ROWS = 50;

/** The cursor is the first row of the next page, so a row that stops matching skips nothing. */
export async function paginate<Row extends { id: string }>(
  request: PageRequest,
  find: (window: PageWindow) => Promise<Row[]>,
): Promise<Page<Row>> {
  const limit = request.limit ?? DEFAULT_PAGE_ROWS;
  const rows = await find({
    take: limit + 1,
    cursor: request.cursor ? { id: request.cursor } : undefined,
  });
  return { items: rows.slice(0, limit), nextCursor: rows[limit]?.id };
}

export function mapPage<From, To>(page: Page<From>, convert: (item: From) => To): Page<To> {
  return { ...page, items: page.items.map(convert) };
}
