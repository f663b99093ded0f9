import type { OutboundClient } from '../../platform/outbound/outbound-client.js';

// A person is waiting at the consent screen.
const DEADLINE_MS = 5_000;
// The draft recommends that a document stay within 5 KB.
const MOST_BYTES = 5 * 1024;
const CACHING_HEADERS = ['cache-control', 'expires'];

/** Reads the document that a host's client id points at. A stranger chose that address. */
export async function fetchMetadataDocument(
  outbound: OutboundClient,
  url: string,
): Promise<Response> {
  const { status, headers, body } = await outbound.send({
    url,
    method: 'GET',
    headers: { accept: 'application/json' },
    deadlineMs: DEADLINE_MS,
    maxBytes: MOST_BYTES,
  });
  return new Response(body.toString(), {
    status,
    headers: CACHING_HEADERS.map((name): [string, string] => [name, String(headers[name] ?? '')]),
  });
}
