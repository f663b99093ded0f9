import type { LanguageModelMiddleware } from 'ai';

// Gemini's reference now allows any format, but models have refused whole requests with
// "only 'enum' and 'date-time' are supported for STRING type". These two are safe with all.
const ACCEPTED_FORMATS = ['enum', 'date-time'];

/** Moves every other format into the description, where the model still reads it. */
function withAcceptedFormats(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withAcceptedFormats);
  if (typeof schema !== 'object' || schema === null) return schema;

  const copy = Object.fromEntries(
    Object.entries(schema).map(([keyword, value]) => [keyword, withAcceptedFormats(value)]),
  );
  const { format, description, ...rest } = copy;
  if (typeof format !== 'string' || ACCEPTED_FORMATS.includes(format)) return copy;
  const hint = `(format: ${format})`;
  return {
    ...rest,
    description: typeof description === 'string' ? `${description} ${hint}` : hint,
  };
}

export const geminiFormats: LanguageModelMiddleware = {
  specificationVersion: 'v3',
  transformParams: ({ params }) =>
    Promise.resolve({
      ...params,
      tools: params.tools?.map((tool) =>
        tool.type === 'function'
          ? {
              ...tool,
              inputSchema: withAcceptedFormats(tool.inputSchema) as typeof tool.inputSchema,
            }
          : tool,
      ),
    }),
};
