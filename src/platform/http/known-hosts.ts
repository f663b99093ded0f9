import {
  localhostAllowedHostnames,
  validateHostHeader,
  validateOriginHeader,
} from '@modelcontextprotocol/server';
import type { RequestHandler } from 'express';
import type { Settings } from '../config/settings.js';
import { DomainError } from '../errors/domain-error.js';

/** Refuses a request addressed to another name, or sent by another site's page: DNS rebinding needs one of the two. */
export function knownHostsOnly(settings: Settings): RequestHandler {
  const names = [new URL(settings.publicUrl).hostname, ...localhostAllowedHostnames()];
  const refusal = new DomainError(
    'PERMISSION_DENIED',
    `This server answers only as ${settings.publicUrl}. Use that address, or change PUBLIC_URL.`,
  );

  return (request, _response, next) => {
    const isKnown =
      validateHostHeader(request.headers.host, names).ok &&
      validateOriginHeader(request.headers.origin, names).ok;
    // A load balancer checks health by address, not by name.
    next(isKnown || request.path === '/health' ? undefined : refusal);
  };
}
