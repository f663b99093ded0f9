import type { CallToolResult } from '@modelcontextprotocol/server';
import { toShopJson, type Zoned } from '../clock/shop-time.js';
import type { Failure } from '../errors/domain-error.js';

export type Envelope = { ok: true; data: unknown } | { ok: false; error: Failure };

/** Speech comes first. The envelope follows as text too, since some hosts show a model nothing else. */
export function toolReply(speech: string, envelope: Envelope, shop: Zoned): CallToolResult {
  const json = toShopJson(envelope, shop);
  return {
    content: [
      // Names and notes are quoted in speech, and must not read as markup there.
      {
        type: 'text',
        text: speech
          .replace(/[<>*`]/g, ' ')
          .replace(/\s+/g, ' ')
          .trim(),
      },
      { type: 'text', text: json, annotations: { audience: ['assistant'] } },
    ],
    structuredContent: JSON.parse(json) as Record<string, unknown>,
    ...(envelope.ok ? {} : { isError: true }),
  };
}
