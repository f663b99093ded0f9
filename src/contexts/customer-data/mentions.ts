import { type Tx } from '../../platform/index.js';

/** Workflows, tasks and notices copy a name into free text, where no key leads to it. A run keeps its proofs. */
export async function eraseMentions(tx: Tx, name: string): Promise<void> {
  const whole = `(?<![[:alnum:]])${name.replace(/[^\p{L}\p{N} ]/gu, '.{1,2}')}(?![[:alnum:]])`;
  await tx.db.$executeRaw`
    WITH step AS (
      UPDATE "RunStep" SET arguments = '{}', input = NULL, output = NULL, gate = NULL, summary = 'Erased'
      WHERE "finishedAt" IS NOT NULL AND concat(arguments, input, output, gate) ~ ${whole}
      RETURNING "runId")
    UPDATE "Run" SET result = NULL, goal = regexp_replace(goal, ${whole}, 'Erased', 'g')
    WHERE id IN (SELECT "runId" FROM step) OR goal ~ ${whole}`;
  await tx.db.$executeRaw`
    UPDATE "Task" SET title = regexp_replace(title, ${whole}, 'Erased', 'g'), notes = regexp_replace(notes, ${whole}, 'Erased', 'g')
    WHERE concat(title, ' ', notes) ~ ${whole}`;
  await tx.db.$executeRaw`
    UPDATE "Delivery" SET body = regexp_replace(body, ${whole}, 'Erased', 'g') WHERE body ~ ${whole}`;
  await tx.db.$executeRaw`
    UPDATE "Confirmation" SET plan = '{}', summary = 'Erased', outcome = NULL, status = CASE status WHEN 'pending' THEN 'cancelled' ELSE status END
    WHERE kind = 'trigger_notification' AND plan::text ~ ${whole}`;
  await tx.db.$executeRaw`
    DELETE FROM "LedgerPayload" payload USING "LedgerEntry" entry
    WHERE entry.sequence = payload.sequence AND content::text ~ ${whole} AND (
      entry.action ~ '^(task|notification|run)[.](?!step_)'
      OR content->'details'->>'id' IN (SELECT id::text FROM "Confirmation" WHERE kind = 'trigger_notification'))`;
}
