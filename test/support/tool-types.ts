import { compile } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';
import { ToolCatalog } from '../../src/platform/mcp/tool-catalog.js';
import { envelopeJsonSchema, inputJsonSchema } from '../../src/platform/mcp/tool-schemas.js';

export const TOOL_TYPES = 'src/tool-types.ts';

const BANNER = "// Generated from the tools' own schemas by `npm run reference`.";
const PROSE = ['description', 'title'];

const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });

/** The descriptions are in the tool reference, and would double the file. */
function withoutProse(schema) {
  const dropProse = (key, value) =>
    PROSE.includes(key) && typeof value === 'string' ? undefined : value;
  return JSON.parse(JSON.stringify(schema, dropProse));
}

function schemaOf(tool) {
  return object({
    writes: { const: tool.effect !== 'read' },
    arguments: withoutProse(inputJsonSchema(tool)),
    result: withoutProse(envelopeJsonSchema(tool).properties.data),
  });
}

/** Each tool's arguments and result, for code that reaches the shop only through MCP. */
export async function toolTypes(app) {
  const catalog = app.get(ToolCatalog);
  // A tool that both endpoints have is typed as the staff's.
  const tools = [...catalog.all('customer'), ...catalog.all('staff')];
  const byName = tools.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
  const schema = object(Object.fromEntries(byName.map((tool) => [tool.name, schemaOf(tool)])));
  const types = await compile(schema, 'Tools', {
    bannerComment: BANNER,
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    format: false,
  });
  const plain = types
    .replaceAll(/\/\*\*[^]*?\*\/\n/g, '')
    .replaceAll(/arguments: \{\s*\}/g, 'arguments: object');
  return format(plain, {
    ...(await resolveConfig(TOOL_TYPES)),
    filepath: TOOL_TYPES,
    objectWrap: 'collapse',
  });
}
