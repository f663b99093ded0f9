import { z } from 'zod';
import { type RunStep } from '../../../generated/prisma/client.js';
import { text } from '../../../platform/validation/fields.js';

/** Stands for an earlier step's output at a path such as `items.*.id`, or with no path, for its summary. */
export const Reference = z.strictObject({
  fromStep: z.int().min(1),
  path: z.string().max(200).optional(),
});

export type Reference = z.output<typeof Reference>;

export const MOST_STEPS = 20;

export const ProposedSteps = z
  .array(
    z.strictObject({
      tool: text(),
      arguments: z
        .record(z.string(), z.unknown())
        .optional()
        .describe(
          "The tool's arguments. Any may be {fromStep, path}, such as {fromStep: 1, path: 'items.*.id'}.",
        ),
      after: z
        .array(z.int().min(1))
        .max(MOST_STEPS)
        .optional()
        .describe('Earlier steps to wait for, besides those it takes from'),
    }),
  )
  .min(1)
  .max(MOST_STEPS);

export type ProposedStep = z.output<typeof ProposedSteps>[number];

export interface PlannedStep {
  number: number;
  tool: string;
  arguments: Record<string, unknown>;
  dependsOn: number[];
}

export function referenceIn(value: unknown): Reference | undefined {
  return Reference.safeParse(value).data;
}

export function numbered(steps: ProposedStep[]): PlannedStep[] {
  return steps.map(({ tool, arguments: given = {}, after = [] }, at) => {
    const sources = Object.values(given).flatMap((value) => referenceIn(value)?.fromStep ?? []);
    return {
      number: at + 1,
      tool,
      arguments: given,
      dependsOn: [...new Set([...sources, ...after])].sort((a, b) => a - b),
    };
  });
}

export function valueAt(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value;
  if (key === '*')
    return Array.isArray(value) ? value.flatMap((item) => valueAt(item, rest) ?? []) : undefined;
  const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return isThere ? valueAt((value as Record<string, unknown>)[key], rest) : undefined;
}

/** A step's arguments with each reference filled in, or the number of the step that had nothing to give. */
export function fillIn(
  given: Record<string, unknown>,
  earlier: Pick<RunStep, 'number' | 'output' | 'summary'>[],
): { input: Record<string, unknown> } | { emptyStep: number } {
  const input = { ...given };
  for (const [name, argument] of Object.entries(given)) {
    const reference = referenceIn(argument);
    if (!reference) continue;
    const source = earlier.find(({ number }) => number === reference.fromStep);
    const value = reference.path
      ? valueAt(source?.output, reference.path.split('.'))
      : source?.summary;
    if ([value ?? []].flat().length === 0) return { emptyStep: reference.fromStep };
    input[name] = value;
  }
  return { input };
}
