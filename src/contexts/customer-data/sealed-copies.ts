import type { ConversationTurn, IdempotencyRecord } from '../../generated/prisma/client.js';
import type { Tx } from '../../platform/index.js';
import type { SecretBox } from '../../platform/secrets/secret-box.js';
import type { Identity } from './identity.js';
import { wholeNameInAnyCase } from './name-patterns.js';

const ROWS_AT_ONCE = 500;

/** `read` gives the rows that follow one, in the order of their key. */
async function rowsWhere<Row>(
  read: (last?: Row) => Promise<Row[]>,
  isWanted: (row: Row) => boolean,
): Promise<Row[]> {
  const wanted: Row[] = [];
  let rows: Row[] = [];
  do {
    rows = await read(rows.at(-1));
    wanted.push(...rows.filter(isWanted));
  } while (rows.length === ROWS_AT_ONCE);
  return wanted;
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
  const clues = [...ids, ...phones, ...emails].map((clue) => clue.toLowerCase());
  const patterns = names.map(wholeNameInAnyCase);
  const mentionsThem = (sealed: string | null): boolean => {
    // What was sealed with a key that is gone tells nobody anything.
    if (!sealed || !secrets.canOpen(sealed)) return false;
    const text = secrets.open(sealed).toLowerCase();
    return clues.some((clue) => text.includes(clue)) || patterns.some((name) => name.test(text));
  };

  const turns = await rowsWhere<ConversationTurn>(
    (last) =>
      db.conversationTurn.findMany({
        where: last && { id: { gt: last.id } },
        orderBy: { id: 'asc' },
        take: ROWS_AT_ONCE,
      }),
    ({ sealedTurn }) => mentionsThem(sealedTurn),
  );
  for (const { callerId, conversationId: id } of turns)
    await db.conversation.deleteMany({ where: { callerId, id } });

  const replies = await rowsWhere<Pick<IdempotencyRecord, 'callerId' | 'key' | 'sealedReply'>>(
    (last) => db.$queryRaw`
      SELECT "callerId", key, "sealedReply" FROM "IdempotencyRecord"
      WHERE ("callerId", key) > (${last?.callerId ?? ''}, ${last?.key ?? ''})
      ORDER BY "callerId", key LIMIT ${ROWS_AT_ONCE}`,
    ({ sealedReply }) => mentionsThem(sealedReply),
  );
  // The key stays, so that its write still can't be repeated.
  for (const { callerId, key } of replies)
    await db.idempotencyRecord.updateMany({
      where: { callerId, key },
      data: { sealedReply: null },
    });
}
