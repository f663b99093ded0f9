import { Injectable } from '@nestjs/common';
import { convert } from 'html-to-text';
import { MIMEType } from 'node:util';
import { LIMITS } from '../../../platform/config/limits.js';
import {
  OutboundClient,
  OutboundError,
  type OutboundResponse,
} from '../../../platform/outbound/outbound-client.js';
import { webAddress } from '../../../platform/validation/fields.js';

export interface SourceHealth {
  name: string;
  url: string | null;
  ok: boolean;
  status: number | null;
  milliseconds: number;
  bytes: number | null;
  redirects: string[];
  problem: string | null;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 5;

const AS_PROSE = {
  wordwrap: false as const,
  limits: { maxDepth: 200 },
  selectors: [
    ...['nav', 'header', 'footer', 'aside', 'form', 'img', 'title'].map((selector) => ({
      selector,
      format: 'skip',
    })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'li', 'blockquote', 'td', 'th'].map(
      (selector) => ({ selector, format: 'block' }),
    ),
    { selector: 'a', format: 'inline' },
  ],
};

@Injectable()
export class SourceFetcher {
  constructor(private readonly outbound: OutboundClient) {}

  /** Each hop goes through the outbound client afresh, and all of them share one deadline. */
  async fetch(
    address: string,
    signal: AbortSignal,
  ): Promise<{ source: SourceHealth; response?: OutboundResponse }> {
    const began = performance.now();
    const redirects: string[] = [];
    const health = (
      problem: string | null,
      response?: OutboundResponse,
    ): { source: SourceHealth; response?: OutboundResponse } => ({
      response,
      source: {
        name: address,
        url: address,
        ok: !problem,
        problem,
        redirects,
        status: response?.status ?? null,
        bytes: response?.body.length ?? null,
        milliseconds: Math.round(performance.now() - began),
      },
    });

    try {
      for (let url = address; ;) {
        const deadlineMs = Math.max(1, LIMITS.sourceMs - (performance.now() - began));
        const response = await this.outbound.send({
          purpose: 'source',
          url,
          signal,
          deadlineMs,
          maxBytes: LIMITS.sourceBytes,
          headers: { accept: 'text/html, text/plain' },
        });
        const { location } = response.headers;
        if (!REDIRECTS.includes(response.status) || typeof location !== 'string')
          return health(response.status < 300 ? null : `it answered ${response.status}`, response);
        if (redirects.length === MOST_REDIRECTS)
          return health('it redirects too many times', response);
        url = new URL(location, url).href;
        redirects.push(url);
        if (!webAddress().safeParse(url).success)
          return health('it redirects to something that is not a web page', response);
      }
    } catch (error) {
      return health(
        error instanceof OutboundError
          ? error.message
          : 'it redirects to an address that is not valid',
      );
    }
  }
}

/** A page's prose, in the character set that it declares. Nothing, when it isn't text. */
export function textOf({ headers, body }: OutboundResponse): string | undefined {
  try {
    const type = new MIMEType(String(headers['content-type']));
    const isPage = ['text/html', 'application/xhtml+xml'].includes(type.essence);
    if (!isPage && type.type !== 'text') return undefined;
    const text = new TextDecoder(type.params.get('charset') ?? 'utf-8').decode(body);
    return (isPage ? convert(text, AS_PROSE) : text).replaceAll('\0', '');
  } catch {
    return undefined;
  }
}
