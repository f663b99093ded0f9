import { systemCaller, type Caller } from '../access/caller.js';
import { Database } from '../database/database.js';
import { DomainError } from '../errors/domain-error.js';
import { matchByIdOrName } from '../speech/references.js';

/** The server's operator in one shop, which needs naming only when there are several. */
export async function operatorIn(
  database: Database,
  nameOrId: string | undefined,
): Promise<Caller> {
  const shops = await database.unscoped.shop.findMany({ orderBy: { name: 'asc' } });
  if (shops.length === 0)
    throw new DomainError(
      'NOT_FOUND',
      'There is no shop yet. Create one with: bayline setup --help',
    );

  const [shop, second] = nameOrId ? matchByIdOrName(nameOrId, shops) : shops;
  if (shop && !second) return systemCaller(shop);
  const choices = shops.map(({ name, id }) => `${name} (${id})`).join(', ');
  throw new DomainError(
    shop ? 'AMBIGUOUS_REFERENCE' : 'NOT_FOUND',
    `Give --shop with the name or the id of one of these: ${choices}.`,
  );
}
