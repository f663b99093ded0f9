import { z } from 'zod';
import type { SqlRunner } from '../database/connection.js';

/** An `InstanceValue` that a restore leaves, until the next start has settled what was under way. */
export const JUST_RESTORED = 'just-restored';

const ReplacedShop = z.object({
  id: z.string(),
  /** The last number that it had handed out, for each kind. */
  counters: z.record(z.string(), z.number()),
  /** How far its ledger had come. */
  sequence: z.number(),
  /** It was itself restored, and nobody had yet said where invoices had got to. */
  wasUnsure: z.boolean(),
});
export type ReplacedShop = z.output<typeof ReplacedShop>;

/** The first release's note is a string, and reads as one that knows nothing. */
export const RestoreNote = z
  .object({
    /** The operator said that no work was done after the backup. */
    isLatest: z.boolean(),
    replaced: z.array(ReplacedShop),
  })
  .catch({ isLatest: false, replaced: [] });
export type RestoreNote = z.output<typeof RestoreNote>;

/** What the data that is about to be replaced knows of each shop's numbers. It may be any release's. */
export async function numbersBeforeRestore(runner: SqlRunner): Promise<ReplacedShop[]> {
  const [earlier] = await runner.run<{ value: string }>(
    'SELECT value::text FROM "InstanceValue" WHERE name = $1',
    [JUST_RESTORED],
  );
  const shops = await runner.run<{ shop: string }>(`
    SELECT json_build_object(
      'id', id,
      'counters', coalesce((SELECT json_object_agg(name, value) FROM "Counter" WHERE "shopId" = shop.id), '{}'),
      'sequence', coalesce((SELECT sequence FROM "LedgerHead" WHERE "shopId" = shop.id), 0),
      'wasUnsure', coalesce((to_jsonb(shop) ->> 'invoiceNumbersInDoubt')::boolean, false)
    )::text AS shop
    FROM "Shop" shop`);
  const present = shops.map(({ shop }) => ReplacedShop.parse(JSON.parse(shop)));
  if (!earlier) return present;

  // One restore follows another with no start between, so the first one's note was never used.
  return [
    ...RestoreNote.parse(JSON.parse(earlier.value)).replaced,
    ...present.map((shop) => ({ ...shop, wasUnsure: true })),
  ];
}

export async function leaveNote(runner: SqlRunner, note: RestoreNote): Promise<void> {
  await runner.run(
    `INSERT INTO "InstanceValue" (name, value) VALUES ($1, $2::text::jsonb)
     ON CONFLICT (name) DO UPDATE SET value = excluded.value`,
    [JUST_RESTORED, JSON.stringify(note)],
  );
}
