import type { Tx } from '../../platform/index.js';
import type { SecretBox } from '../../platform/secrets/secret-box.js';
import type { Identity } from './identity.js';

const ROWS_AT_ONCE = 500;

interface Window {
  skip: number;
  take: number;
}

async function rowsWhere<Row>(
  read: (window: Window) => Promise<Row[]>,
  isWanted: (row: Row) => boolean,
): Promise<Row[]> {
  const wanted: Row[] = [];
  for (let skip = 0; ; skip += ROWS_AT_ONCE) {
    const rows = await read({ skip, take: ROWS_AT_ONCE });
    wanted.push(...rows.filter(isWanted));
    if (rows.length < ROWS_AT_ONCE) return wanted;
  }
}

/**
 * Staff's conversations and remembered replies are encrypted, so SQL can't search them.
 * They are short-lived copies, so nothing is lost when a namesake's go too.
 */
export async function eraseSealedCopies(
  { db }: Tx,
  secrets: SecretBox,
  { ids, names, phones, emails }: Identity,
): Promise<void> {
  const clues = [...ids, ...names, ...phones, ...emails].map((clue) => clue.toLowerCase());
  const mentionsThem = (sealed: string | null): boolean => {
    const text = sealed ? secrets.open(sealed).toLowerCase() : '';
    return clues.some((clue) => text.includes(clue));
  };

  const turns = await rowsWhere(
    (window) => db.conversationTurn.findMany({ ...window, orderBy: { id: 'asc' } }),
    ({ sealedTurn }) => mentionsThem(sealedTurn),
  );
  for (const { callerId, conversationId: id } of turns)
    await db.conversation.deleteMany({ where: { callerId, id } });

  const replies = await rowsWhere(
    (window) =>
      db.idempotencyRecord.findMany({ ...window, orderBy: [{ callerId: 'asc' }, { key: 'asc' }] }),
    ({ sealedReply }) => mentionsThem(sealedReply),
  );
  // The key stays, so that its write still can't be repeated.
  for (const { callerId, key } of replies)
    await db.idempotencyRecord.updateMany({
      where: { callerId, key },
      data: { sealedReply: null },
    });
}
