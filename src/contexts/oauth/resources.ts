import { type Audience, MCP_PATHS, USER_SCOPE } from '../../platform/access/endpoints.js';

export { USER_SCOPE };
/** For a static client acting as nobody. */
export const SERVICE_SCOPE = 'mcp:service';

export interface ResourceMetadata {
  resource: string;
  resource_name: string;
  authorization_servers: string[];
  scopes_supported: string[];
  bearer_methods_supported: string[];
}

/** Hosts name an endpoint as their user typed it, perhaps with `?toolsets=` or a final slash. */
export function audienceOf(resource: unknown, publicUrl: string): Audience | undefined {
  if (typeof resource !== 'string') return undefined;
  const address = resource.replace(/\/?(\?.*)?$/, '');
  return (['staff', 'customer'] as const).find(
    (audience) => address === publicUrl + MCP_PATHS[audience],
  );
}

/** RFC 9728. */
export function resourceMetadata(audience: Audience, publicUrl: string): ResourceMetadata {
  return {
    resource: publicUrl + MCP_PATHS[audience],
    resource_name: audience === 'staff' ? 'Bayline for staff' : 'Bayline for customers',
    authorization_servers: [publicUrl],
    scopes_supported: audience === 'staff' ? [USER_SCOPE] : [USER_SCOPE, SERVICE_SCOPE],
    bearer_methods_supported: ['header'],
  };
}
