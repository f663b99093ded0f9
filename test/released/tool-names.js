// A tool's schemas as a flat list: each name, with the kinds of value that it may have.
import { graphql, post, rpc } from '../support/built-server.js';

const ABSENT = 'absent';
const ENDPOINTS = { '/mcp': 'admin', '/customer/mcp': 'customer' };

/** Asks a demo for every tool of both endpoints. Its tokens begin with `prefix`. */
export async function listTools(url, prefix) {
  await graphql(
    url,
    `${prefix}-admin`,
    'mutation { updateShop(input: { customerToolsets: ["repairs", "care", "service", "sales"] }) { id } }',
  );
  const tools = {};
  for (const [path, person] of Object.entries(ENDPOINTS)) {
    const reply = await post(url + path, `${prefix}-${person}`, rpc('tools/list', {}));
    for (const tool of JSON.parse(reply).result.tools) tools[`${path} ${tool.name}`] = tool;
  }
  return tools;
}

export function namesOf(tools) {
  const names = {};
  for (const [name, { inputSchema, outputSchema }] of Object.entries(tools)) {
    names[name] = {
      arguments: flatten(inputSchema, { listsChoices: true }),
      // A result may gain a choice, such as a new status.
      result: flatten(outputSchema, { listsChoices: false }),
    };
  }
  return names;
}

/** Gives, for example, `{ "data.items[].name": "null string" }`. */
function flatten(root, { listsChoices }) {
  const kinds = {};
  const add = (path, kind) => (kinds[path] ??= new Set()).add(kind);

  function visit(schema, path) {
    const alternatives = schema.anyOf ?? schema.oneOf;
    if (alternatives) return alternatives.forEach((alternative) => visit(alternative, path));

    const choices = listsChoices && (schema.enum ?? (schema.const && [schema.const]));
    const own = choices ? choices.map((choice) => `=${choice}`) : [schema.type ?? 'any'].flat();
    for (const kind of own) add(path, kind);

    if (schema.items) visit(schema.items, `${path}[]`);
    for (const [name, property] of Object.entries(schema.properties ?? {})) {
      const inner = path ? `${path}.${name}` : name;
      if (!schema.required?.includes(name)) add(inner, ABSENT);
      visit(property, inner);
    }
  }

  visit(root, '');
  delete kinds[''];
  return Object.fromEntries(
    Object.entries(kinds).map(([path, set]) => [path, [...set].sort().join(' ')]),
  );
}

/** What would stop a program that was written against `released`. */
export function breaksBetween(released, present) {
  return Object.entries(released).flatMap(([tool, then]) => {
    const now = present[tool];
    if (!now) return [`${tool} is gone`];
    const breaks = [
      ...argumentBreaks(then.arguments, now.arguments),
      ...resultBreaks(then.result, now.result),
    ];
    return breaks.map((text) => `${tool}: ${text}`);
  });
}

function* argumentBreaks(then, now) {
  for (const path of Object.keys(then)) {
    if (!now[path]) {
      yield `argument ${path} is gone`;
      continue;
    }
    for (const kind of uncovered(then[path], now[path]))
      yield `argument ${path} ${kind === ABSENT ? 'is now required' : `no longer takes ${kind}`}`;
  }
  for (const [path, kinds] of Object.entries(now)) {
    const parent = path.split('.').slice(0, -1).join('.');
    const isNewField = !then[path] && !path.endsWith('[]') && (!parent || then[parent]);
    if (isNewField && !kinds.split(' ').includes(ABSENT)) yield `new argument ${path} is required`;
  }
}

function* resultBreaks(then, now) {
  for (const path of Object.keys(then)) {
    if (!now[path]) {
      yield `result ${path} is gone`;
      continue;
    }
    for (const kind of uncovered(now[path], then[path])) yield `result ${path} may now be ${kind}`;
  }
}

/** The kinds among `given` that `accepted` has no room for. */
function uncovered(given, accepted) {
  const room = accepted.split(' ');
  const widerThan = (kind) => {
    if (kind === ABSENT) return [];
    if (kind === 'integer') return ['number', 'any'];
    return kind.startsWith('=') ? ['string', 'any'] : ['any'];
  };
  return given
    .split(' ')
    .filter((kind) => ![kind, ...widerThan(kind)].some((one) => room.includes(one)));
}
