import type pg from 'pg';

type Query = (...args: unknown[]) => Promise<unknown> | undefined;

/**
 * Has a connection write the statements of one turn of the event loop together, since a write to the
 * socket costs more than most statements do. The connection must be in pipeline mode.
 */
export function gatherWrites(client: pg.Client): void {
  const query = client.query.bind(client) as Query;
  const { stream } = client.connection;
  let begun: Promise<unknown> | undefined;

  const gathered: Query = (...args) => {
    stream.cork();
    setImmediate(() => stream.uncork());
    const answer = query(...args);

    // Prisma's BEGIN travels with the next statement, which sets the shop and fails if BEGIN did.
    if ((args[0] as Partial<pg.QueryConfig>).text === 'BEGIN') {
      begun = answer;
      begun?.catch(() => undefined);
      return Promise.resolve({ rowCount: 0 });
    }
    if (!begun) return answer;
    const both = Promise.all([answer, begun]);
    begun = undefined;
    return both.then(([result]) => result);
  };
  client.query = gathered as pg.Client['query'];
}
