import { RequestMethod } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { randomUUID } from 'node:crypto';
import { accessRuleOf } from '../../src/platform/access/access-rule.js';
import { MCP_PATHS } from '../../src/platform/access/endpoints.js';
import { ToolCatalog } from '../../src/platform/mcp/tool-catalog.js';

// Every operation of a running server, found by looking, so that a new one can't be forgotten.

function handlersOf(app) {
  const discovery = app.get(DiscoveryService);
  return [...discovery.getControllers(), ...discovery.getProviders()]
    .filter(({ metatype }) => metatype?.prototype)
    .flatMap(({ metatype }) =>
      new MetadataScanner()
        .getAllMethodNames(metatype.prototype)
        .map((name) => ({ owner: metatype, name, handler: metatype.prototype[name] })),
    );
}

export function toolsOf(app) {
  return Object.entries(MCP_PATHS).flatMap(([audience, path]) =>
    app
      .get(ToolCatalog)
      .all(audience)
      .map(({ name, permission }) => ({ path, name, rule: permission })),
  );
}

export function routesOf(app) {
  return handlersOf(app)
    .filter(({ handler }) => Reflect.hasMetadata('method', handler))
    .flatMap(({ owner, handler }) =>
      [Reflect.getMetadata('path', handler)].flat().map((path) => ({
        method: RequestMethod[Reflect.getMetadata('method', handler)],
        path: `/${Reflect.getMetadata('path', owner)}/${path}`
          .replace(/\/+/g, '/')
          .replace(/(.)\/$/, '$1'),
        rule: accessRuleOf(handler),
      })),
    );
}

/** `field` is set on queries and mutations, which can be called by themselves. */
export function resolversOf(app) {
  const { schema } = app.get(GraphQLSchemaHost);
  const roots = { Query: schema.getQueryType(), Mutation: schema.getMutationType() };
  return handlersOf(app)
    .filter(
      ({ handler }) =>
        Reflect.hasMetadata('graphql:resolver_type', handler) ||
        Reflect.hasMetadata('graphql:resolve_property', handler),
    )
    .map(({ owner, name: method, handler }) => {
      const type =
        Reflect.getMetadata('graphql:resolver_type', handler) ??
        Reflect.getMetadata('graphql:resolver_type', owner);
      const name = Reflect.getMetadata('graphql:resolver_name', handler) ?? method;
      return { type, name, rule: accessRuleOf(handler), field: roots[type]?.getFields()[name] };
    });
}

const SCALARS = {
  String: 'sample',
  Int: 1,
  Float: 1,
  Boolean: false,
  DateTime: '2999-01-04T17:00:00Z',
};
const namedType = (type) => (type.ofType ? namedType(type.ofType) : type);

function sampleOf(type, id, name) {
  if (type.ofType)
    return String(type).endsWith('!')
      ? sampleOf(type.ofType, id, name)
      : [sampleOf(type.ofType, id, name)];
  if (type.getValues) return type.getValues()[0].name;
  if (type.getFields) return samplesOf(Object.values(type.getFields()), id);
  if (type.name !== 'ID') return SCALARS[type.name] ?? {};
  return typeof id === 'function' ? id(name) : id;
}

function samplesOf(fields, id) {
  const wanted = fields.filter(
    ({ type }) => String(type).endsWith('!') || namedType(type).name === 'ID',
  );
  return Object.fromEntries(wanted.map(({ name, type }) => [name, sampleOf(type, id, name)]));
}

/** A request that fits the schema, with `id`, or what it gives for the field's name, wherever an id goes. */
export function graphqlSample({ type, name, field }, id = randomUUID()) {
  const list = (write) => (field.args.length > 0 ? `(${field.args.map(write).join(', ')})` : '');
  const selection = namedType(field.type).getFields ? '{ __typename }' : '';
  const declared = list((argument) => `$${argument.name}: ${argument.type}`);
  const passed = list((argument) => `${argument.name}: $${argument.name}`);
  return {
    query: `${type.toLowerCase()} ${declared} { ${name}${passed} ${selection} }`,
    variables: samplesOf(field.args, id),
  };
}

const REFERENCE =
  /^(id|workOrder|customer|asset|parts?|job|bay|order|technician|repairNumber|cursor|.*Id)$/;

/** A tool's required arguments, with `id` in each one that can name a record. */
export function toolSample({ properties = {}, required = [] }, id) {
  const valueOf = (name, schema) => {
    if (schema.type === 'array') return [valueOf(name, schema.items)];
    if (REFERENCE.test(name)) return id;
    if (schema.pattern) return name === 'end' ? '2999-01-04T10:00' : '2999-01-04T09:00';
    return schema.enum?.[0] ?? { number: 1, integer: 1, boolean: false }[schema.type] ?? 'sample';
  };
  const wanted = Object.entries(properties).filter(
    ([name]) => required.includes(name) || REFERENCE.test(name),
  );
  return Object.fromEntries(wanted.map(([name, schema]) => [name, valueOf(name, schema)]));
}
