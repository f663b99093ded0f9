import type { IncomingMessage } from 'node:http';
import { pathOf } from './request-of.js';

export const MCP_PATHS = { staff: '/mcp', customer: '/customer/mcp' } as const;

export type Audience = keyof typeof MCP_PATHS;

// The assistant passes its caller's token on to that caller's MCP endpoint.
const ASSISTANT_PATHS = '/assistant/';

export function leadsToTools(request: IncomingMessage): boolean {
  return leadsToToolsOf('staff', request) || leadsToToolsOf('customer', request);
}

/** Whether a token that is good for only one MCP endpoint may be used on this request. */
export function leadsToToolsOf(audience: Audience, request: IncomingMessage): boolean {
  const path = pathOf(request);
  return path === MCP_PATHS[audience] || path.startsWith(ASSISTANT_PATHS);
}

/** The OAuth scope of a person's token. What it may do comes from their roles, not from scopes. */
export const USER_SCOPE = 'mcp:tools';
