import { graphql, type ResultOf } from '../api/graphql.js';

export const Procedures = graphql(`
  query Procedures {
    procedures {
      key
      title
      assetTypes
      version
      active
      definition
    }
  }
`);
export const SaveProcedure = graphql(`
  mutation SaveProcedure($input: ProcedureInput!) {
    saveProcedure(input: $input) {
      key
      version
    }
  }
`);

export type Listed = ResultOf<typeof Procedures>['procedures'][number];

export const BRANCHES = [
  { branch: 'fixed', title: 'If that fixed it' },
  { branch: 'foundIssue', title: 'If they found a problem' },
  { branch: 'notFixed', title: 'If not, or skipped' },
] as const;

export const ENDING_KINDS = {
  fixed: 'Fixed',
  part: 'Needs a part',
  professional: 'Needs a professional',
};

export interface Step extends Record<(typeof BRANCHES)[number]['branch'], string> {
  id: string;
  instruction: string;
  safety?: string;
}

export interface Ending {
  id: string;
  kind: keyof typeof ENDING_KINDS;
  diagnosis: string;
  partCategory?: string;
  installation?: string;
  maintenanceTask?: string;
}

/** A procedure's `definition`, which the server validates. */
export interface Procedure {
  key: string;
  title: string;
  assetTypes: string[];
  symptoms: string[];
  safety: string;
  steps: Step[];
  endings: Ending[];
}

export function definitionOf({ definition }: Listed): Procedure {
  return JSON.parse(definition) as Procedure;
}

/** Everywhere that a branch can lead. */
export function placesIn({ steps, endings }: Procedure): { id: string; name: string }[] {
  return [
    ...steps.map(({ id, instruction }, at) => ({ id, name: `Check ${at + 1}: ${instruction}` })),
    ...endings.map(({ id, diagnosis }, at) => ({ id, name: `Ending ${at + 1}: ${diagnosis}` })),
  ];
}
