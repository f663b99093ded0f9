import type { IncomingMessage } from 'node:http';
import type { NextFunction, Request, Response } from 'express';

const arrivals = new WeakMap<IncomingMessage, number>();

export function timeRequest(request: Request, _response: Response, next: NextFunction): void {
  arrivals.set(request, performance.now());
  next();
}

export function latencyOf(request: IncomingMessage): number {
  const now = performance.now();
  return now - (arrivals.get(request) ?? now);
}
