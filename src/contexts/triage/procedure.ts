import { z } from 'zod';
import { DomainError } from '../../platform/index.js';
import { text } from '../../platform/validation/fields.js';
import { wordIssue, type InputProblem } from '../../platform/validation/parse-input.js';

const id = z.string().regex(/^[a-z0-9-]{1,60}$/, 'must be lower-case letters, digits and hyphens');
const sentence = text(500);

const Step = z.strictObject({
  id,
  instruction: sentence,
  safety: sentence.optional(),
  fixed: id,
  foundIssue: id,
  notFixed: id,
});

const Ending = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      id,
      kind: z.literal('fixed'),
      diagnosis: sentence,
      maintenanceTask: text().optional(),
    }),
    z.strictObject({
      id,
      kind: z.literal('part'),
      diagnosis: sentence,
      partCategory: text(),
      installation: sentence,
      maintenanceTask: text().optional(),
    }),
    z.strictObject({ id, kind: z.literal('professional'), diagnosis: sentence }),
  ],
  { error: 'must be fixed, part or professional' },
);

const Shape = z.strictObject({
  key: id,
  title: text(),
  assetTypes: z
    .array(text().transform((type) => type.toLowerCase()))
    .min(1)
    .max(20),
  symptoms: z.array(text()).min(1).max(60),
  safety: sentence,
  steps: z.array(Step).min(1).max(60),
  endings: z.array(Ending).min(1).max(60),
});

export type Procedure = z.output<typeof Shape>;
export type ProcedureStep = z.output<typeof Step>;
export type Ending = z.output<typeof Ending>;

export const BRANCHES = ['fixed', 'foundIssue', 'notFixed'] as const;

/** Refuses a procedure in which a case could be stranded or go round for ever, and names the place. */
export function parseProcedure(definition: unknown): Procedure {
  const parsed = Shape.safeParse(definition, { error: wordIssue });
  const faults = parsed.success
    ? faultsIn(parsed.data)
    : parsed.error.issues.map(({ path, message }) => ({
        field: z.core.toDotPath(path) || 'the top',
        problem: message,
      }));
  const [first] = faults;
  if (parsed.success && !first) return parsed.data;
  throw new DomainError(
    'VALIDATION_ERROR',
    `The procedure has a fault at ${first?.field}: it ${first?.problem}.`,
    {
      recovery: faults.map(({ field, problem }) => `${field} ${problem}.`),
      details: { fields: faults.map(({ field }) => field) },
    },
  );
}

function faultsIn({ steps, endings }: Procedure): InputProblem[] {
  const places = [
    ...steps.map(({ id }, at) => ({ id, field: `steps[${at}].id` })),
    ...endings.map(({ id }, at) => ({ id, field: `endings[${at}].id` })),
  ];
  const faults = places
    .filter((place) => places.find(({ id }) => id === place.id) !== place)
    .map(({ id, field }) => ({ field, problem: `repeats the id "${id}"` }));

  const reached = new Set<string>();
  const walk = (id: string, path: string[]): void => {
    if (reached.has(id)) return;
    reached.add(id);
    const at = steps.findIndex((step) => step.id === id);
    const step = steps[at];
    if (!step) return;
    for (const branch of BRANCHES) {
      const [next, field] = [step[branch], `steps[${at}].${branch}`];
      if (!places.some((place) => place.id === next))
        faults.push({ field, problem: `leads to "${next}", which is no step or ending` });
      else if ([...path, id].includes(next))
        faults.push({ field, problem: `leads back to "${next}", so a case might never end` });
      else walk(next, [...path, id]);
    }
    // Skipping follows this branch too, and neither is a reason to close a case.
    if (endings.find((ending) => ending.id === step.notFixed)?.kind === 'fixed')
      faults.push({
        field: `steps[${at}].notFixed`,
        problem: 'leads to an ending that says it is fixed',
      });
  };
  walk(steps[0]?.id ?? '', []);

  return [
    ...faults,
    ...places
      .filter(({ id }) => !reached.has(id))
      .map(({ field }) => ({ field, problem: 'is never reached from the first step' })),
  ];
}
