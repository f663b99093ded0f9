import fc from 'fast-check';
import { Connection } from '../../src/platform/database/connection.js';
import { startDemoServer } from '../support/demo-server.js';
import { graphqlSample, resolversOf, toolSample } from '../support/operations.js';

// `BAD_INPUT_VALUES=99 BAD_INPUT_SEED=2 npm test -- bad-input` tries every value in every place.
const SEED = Number(process.env.BAD_INPUT_SEED ?? 10);
const VALUES_A_FIELD = Number(process.env.BAD_INPUT_VALUES ?? 1);

const ODD = {
  text: [
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    'x'.repeat(2_001),
    'x'.repeat(200),
    '%_\\',
    '"\'<b>=1+1',
    '😀‮',
    '__proto__',
    'constructor',
    '-1',
    '1e999',
    '99999999999999999999',
    '{"a":',
    '0000-00-00',
    '9999-12-31',
    '1900-01-01',
    '2027-02-30T25:00',
    '2999-12-31T23:59',
    '00000000-0000-0000-0000-000000000000',
  ],
  number: [0, -1, 0.0001, 2_147_483_647, -2_147_483_648, 1e9, 1e308, 100_000],
  instant: ['0001-01-01T00:00:00Z', '+275760-09-13T00:00:00Z', '2999-12-31T00:00:00Z', 'soon'],
  shape: [null, [], {}, [null], [[]], true, Array(201).fill('x')],
};

let demo, staff, owner, ids;
beforeAll(async () => {
  demo = await startDemoServer({ seed: false });
  ({ admin: staff } = await demo.openShop());
  ({ customer: owner } = await demo.openDealer());
  const first = (list) => `${list} { items { id } }`;
  const data = await staff.graphql(
    `{ workOrder(reference: "1842") { id } bays { id } suppliers { id } ${['customers', 'assets', 'parts'].map(first).join(' ')} }`,
  );
  ids = {
    workOrder: data.workOrder.id,
    bay: data.bays[0].id,
    supplier: data.suppliers[0].id,
    customer: data.customers.items[0].id,
    asset: data.assets.items[0].id,
    part: data.parts.items[0].id,
  };
});
afterAll(() => demo.stop());

const realId = (name) =>
  Object.entries(ids).find(([noun]) => name.toLowerCase().includes(noun.toLowerCase()))?.[1];
let draws = 0;
const some = (values) =>
  fc.sample(
    fc.shuffledSubarray(values, {
      minLength: Math.min(VALUES_A_FIELD, values.length),
      maxLength: Math.min(VALUES_A_FIELD, values.length),
    }),
    { seed: SEED + draws++, numRuns: 1 },
  )[0];

/** Every change by a person is in the ledger, so a refusal that adds to it has written something. */
async function changesByPeople() {
  const [{ count }] = await demo.app
    .get(Connection)
    .run(`SELECT count(*)::int FROM "LedgerEntry" WHERE actor NOT LIKE 'system:%'`);
  return count;
}

/** `attempts` are pairs of a label and a call that gives its error's code. */
async function faultsIn(attempts) {
  const faults = [];
  let changes = await changesByPeople();
  for (const [label, attempt] of attempts) {
    const code = await attempt().catch((error) => `INTERNAL_ERROR ${error.message}`);
    const before = changes;
    changes = await changesByPeople();
    if (code?.startsWith('INTERNAL')) faults.push(`${label}: ${code}`);
    else if (code && changes !== before) faults.push(`${label}: wrote, and then refused`);
  }
  return faults;
}

const labelOf = (name, field, value) => `${name} ${field} = ${JSON.stringify(value).slice(0, 40)}`;

it.each([
  ['staff', () => staff, '1842'],
  ['customers', () => owner, 'Kestrel'],
])(
  'no tool for %s fails inside, or writes before refusing',
  async (_audience, actorOf, reference) => {
    const actor = actorOf();
    const { tools } = await (await actor.connect()).listTools();
    const attempts = tools
      .filter(({ name }) => !/demo/.test(name))
      .flatMap(({ name, inputSchema }) => {
        const valid = Object.fromEntries(
          Object.entries(toolSample(inputSchema, reference))
            .filter(([field]) => inputSchema.required?.includes(field) || field === 'workOrder')
            .map(([field, value]) => [field, (actor === staff && realId(field)) || value]),
        );
        return Object.entries(inputSchema.properties).flatMap(([field, { type }]) => {
          const values =
            { number: ODD.number, integer: ODD.number, array: ODD.text.map((text) => [text]) }[
              type
            ] ?? ODD.text;
          return some([...values, ...ODD.shape]).map((value) => [
            labelOf(name, field, value),
            async () => (await actor.attempt(name, { ...valid, [field]: value })).error?.code,
          ]);
        });
      });
    expect(attempts.length).toBeGreaterThan(50);
    expect(await faultsIn(attempts)).toEqual([]);
  },
  900_000,
);

/** Each is the given value with one field, at any depth, replaced. */
function* spoilt(fields, given, path = '') {
  for (const { name, type } of fields) {
    const named = namedTypeOf(type);
    const wrap = (value) => ({
      ...given,
      [name]: String(type).startsWith('[') && value !== null ? [value] : value,
    });
    if (named.getFields) {
      for (const [field, value, inner] of spoilt(
        Object.values(named.getFields()),
        [given?.[name]].flat()[0],
        `${path}${name}.`,
      ))
        yield [field, value, wrap(inner)];
    } else {
      const values =
        {
          Int: ODD.number,
          Float: ODD.number,
          DateTime: ODD.instant,
          String: ODD.text,
          ID: ODD.text,
        }[named.name] ?? [];
      for (const value of some([...values, null])) yield [path + name, value, wrap(value)];
    }
  }
}

const namedTypeOf = (type) => (type.ofType ? namedTypeOf(type.ofType) : type);

it('no GraphQL operation fails inside, or writes before refusing', async () => {
  const attempts = resolversOf(demo.app)
    .filter(({ field, name }) => field && !/erase|merge|cancelWorkOrder/i.test(name))
    .flatMap((operation) => {
      const { query, variables } = graphqlSample(
        operation,
        (field) =>
          realId(field === 'id' ? operation.name : field) ??
          (field === 'id' || field === 'cursor' ? ids.workOrder : ids.part),
      );
      return [...spoilt(operation.field.args, variables)].map(([field, value, given]) => [
        labelOf(operation.name, field, value),
        async () => (await staff.attemptGraphql(query, given)).errors?.[0].extensions.code,
      ]);
    });
  expect(attempts.length).toBeGreaterThan(250);
  expect(await faultsIn(attempts)).toEqual([]);
}, 900_000);
