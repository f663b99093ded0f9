import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { LIMITS } from '../../../platform/config/limits.js';
import { DomainError, type Tx } from '../../../platform/index.js';
import { freeText, listOf, webAddress } from '../../../platform/validation/fields.js';
import { numbered, type ProposedStep } from '../planning/plan.js';
import { ANALYZE, COMPOSE, FETCH, READ } from '../running/queues.js';
import { RunsService, type RunView } from '../running/runs.service.js';
import { DocumentLibrary } from './document-library.js';
import { subjectOf } from './sentences.js';

export const MISSION_KINDS = ['briefing', 'audit'] as const;

export const Mission = z.object({
  goal: freeText().describe('What to find out'),
  kind: z
    .enum(MISSION_KINDS)
    .optional()
    .describe(
      "briefing, the default, quotes what the sources say. audit reports each one's health.",
    ),
  sources: listOf(webAddress(), { most: LIMITS.pageRows })
    .optional()
    .describe(`At most ${LIMITS.sources} addresses. With none, the shop's document library.`),
});

@Injectable()
export class MissionsService {
  constructor(
    private readonly runs: RunsService,
    private readonly documents: DocumentLibrary,
  ) {}

  async submit(
    tx: Tx,
    { goal, kind = 'briefing', sources = [] }: z.output<typeof Mission>,
  ): Promise<RunView> {
    const urls = [...new Set(sources)];
    if (urls.length > LIMITS.sources)
      throw new DomainError(
        'LIMIT_EXCEEDED',
        `A mission can read at most ${LIMITS.sources} sources. Split it in two.`,
      );
    const reading: ProposedStep[] =
      urls.length > 0
        ? urls.map((url) => ({ tool: FETCH, arguments: { url } }))
        : (await this.documents.closestTo(tx, kind === 'audit' ? [] : subjectOf(goal))).map(
            ({ id, title }) => ({ tool: READ, arguments: { documentId: id, title } }),
          );

    const analyzing =
      kind === 'audit'
        ? []
        : reading.map((_, at) => ({ tool: ANALYZE, arguments: { goal }, after: [at + 1] }));
    const composing = {
      tool: COMPOSE,
      arguments: { goal },
      after: reading.map((_, at) => analyzing.length + at + 1),
    };
    return this.runs.start(tx, {
      goal,
      kind,
      steps: numbered([...reading, ...analyzing, composing]),
    });
  }
}
