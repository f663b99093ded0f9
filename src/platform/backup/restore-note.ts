import { z } from 'zod';
import type { SqlRunner } from '../database/connection.js';
import { accessBeforeRestore, ReplacedAccess } from './replaced-access.js';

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
  access: ReplacedAccess.optional(),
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

type Standing = Pick<ReplacedShop, 'id' | 'sequence' | 'wasUnsure'>;

/** What the replaced data knew of a restored shop, latest first. Data that is older than the backup can't say what came after it. */
export function laterThan({ replaced }: RestoreNote, { id, sequence }: Standing): ReplacedShop[] {
  return replaced
    .filter((shop) => shop.id === id && shop.sequence >= sequence)
    .sort((one, other) => other.sequence - one.sequence);
}

/** Whether a restored shop's invoices wait for a manager to give the next number. */
export function numbersInDoubt(note: RestoreNote, restored: Standing): boolean {
  const isKnown = laterThan(note, restored).some(({ wasUnsure }) => !wasUnsure);
  return !isKnown && (!note.isLatest || restored.wasUnsure);
}

/** How far each shop has come. The data may be any release's. */
export async function standingOfShops(runner: SqlRunner): Promise<ReplacedShop[]> {
  const shops = await runner.run<{ shop: string }>(`
    SELECT json_build_object(
      'id', id,
      'counters', coalesce((SELECT json_object_agg(name, value) FROM "Counter" WHERE "shopId" = shop.id), '{}'),
      'sequence', coalesce((SELECT sequence FROM "LedgerHead" WHERE "shopId" = shop.id), 0),
      'wasUnsure', coalesce((to_jsonb(shop) ->> 'invoiceNumbersInDoubt')::boolean, false)
    )::text AS shop
    FROM "Shop" shop`);
  return shops.map(({ shop }) => ReplacedShop.parse(JSON.parse(shop)));
}

/** What must outlive the data that is about to be replaced. */
export async function shopsBeforeRestore(runner: SqlRunner): Promise<ReplacedShop[]> {
  const [earlier] = await runner.run<{ value: string }>(
    'SELECT value::text FROM "InstanceValue" WHERE name = $1',
    [JUST_RESTORED],
  );
  const present = await standingOfShops(runner);
  for (const shop of present) shop.access = await accessBeforeRestore(runner, shop.id);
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
