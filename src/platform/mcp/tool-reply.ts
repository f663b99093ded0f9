import type { CallToolResult } from '@modelcontextprotocol/server';
import { toShopJson, type Zoned } from '../clock/shop-time.js';
import type { Failure } from '../errors/domain-error.js';

export type Envelope = { ok: true; data: unknown } | { ok: false; error: Failure };

/** Some hosts show a model only the text, and others only the envelope, so each holds the other. */
export function toolReply(sentences: string, envelope: Envelope, shop: Zoned): CallToolResult {
  const speech = withoutMarkup(sentences);
  const json = toShopJson({ speech, ...envelope }, shop);
  return {
    content: [
      { type: 'text', text: speech },
      { type: 'text', text: json, annotations: { audience: ['assistant'] } },
    ],
    structuredContent: JSON.parse(json) as Record<string, unknown>,
    ...(envelope.ok ? {} : { isError: true }),
  };
}

/** Names and notes are quoted in speech, and must not read as markup there. */
function withoutMarkup(sentences: string): string {
  return sentences
    .replace(/[<>*`]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}
