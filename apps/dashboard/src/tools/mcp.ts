import type { CallToolResult, Client, Tool } from '@modelcontextprotocol/client';
import { useCallback, useEffect, useState } from 'react';
import { config } from 'zod/v4/core';
import { post } from '../api/session.js';
import type { Loading } from '../api/use-data.js';

export interface Run {
  result: CallToolResult;
  roundTripMs: number;
}

/** The official client at the real endpoint, as the person who is signed in. */
async function withClient<Answer>(task: (client: Client) => Promise<Answer>): Promise<Answer> {
  // Set before the client loads, or Zod tries `eval`, which the page's security policy reports.
  config({ jitless: true });
  const mcp = await import('@modelcontextprotocol/client');
  // A page's token is short-lived, so each use takes a new one.
  const { token, endpoint } = await post<{ token: string; endpoint: string }>('/auth/page-token');
  const client = new mcp.Client(
    { name: 'bayline-tool-explorer', version: '1' },
    { versionNegotiation: { mode: 'auto' } },
  );
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(
    new mcp.StreamableHTTPClientTransport(new URL(endpoint, location.origin), { requestInit }),
  );
  try {
    return await task(client);
  } finally {
    await client.close();
  }
}

export function runTool(name: string, input: Record<string, unknown>): Promise<Run> {
  return withClient(async (client) => {
    const began = performance.now();
    const result = await client.callTool({ name, arguments: input });
    return { result, roundTripMs: Math.round(performance.now() - began) };
  });
}

export function useTools(): Loading<Tool[]> {
  const [state, setState] = useState<{ data?: Tool[]; error?: Error }>({});
  const refresh = useCallback(() => {
    withClient((client) => client.listTools()).then(
      ({ tools }) => setState({ data: tools }),
      (error: Error) => setState({ error }),
    );
  }, []);
  useEffect(refresh, [refresh]);
  return { ...state, refresh };
}
