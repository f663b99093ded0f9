import {
  localhostAllowedHostnames,
  validateHostHeader,
  validateOriginHeader,
} from '@modelcontextprotocol/server';
import type { RequestHandler } from 'express';
import type { IncomingMessage } from 'node:http';
import type { Settings } from '../config/settings.js';
import { DomainError } from '../errors/domain-error.js';

/** Refuses a request addressed to another name, or sent by another site's page: DNS rebinding needs one of the two. */
export function knownHostsOnly(settings: Settings): RequestHandler {
  const refusal = new DomainError(
    'PERMISSION_DENIED',
    `This server answers only as ${settings.publicUrl}. Use that address, or change PUBLIC_URL.`,
  );

  return (request, _response, next) => {
    // A load balancer checks health by address, not by name.
    next(isKnownHost(request, settings) || request.path === '/health' ? undefined : refusal);
  };
}

export function isKnownHost({ headers }: IncomingMessage, settings: Settings): boolean {
  // The assistant and the commands reach the server at the address that it listens on.
  const own = [settings.publicUrl, settings.ownUrl].map((url) => new URL(url).hostname);
  const names = [...own, ...localhostAllowedHostnames()];
  return (
    validateHostHeader(headers.host, names).ok && validateOriginHeader(headers.origin, names).ok
  );
}
