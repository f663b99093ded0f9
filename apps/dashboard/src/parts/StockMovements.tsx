import type { ReactNode } from 'react';
import { graphql } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { Pager } from '../kit/DataTable.js';
import { dayAndTime, joined, label } from '../kit/format.js';
import { Item, Items } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { useUrlState } from '../kit/url-state.js';
import { ABOUT_STOCK } from './part-fields.js';

const Movements = graphql(`
  query StockMovements($partId: ID!, $cursor: ID) {
    stockMovements(partId: $partId, cursor: $cursor, limit: 8) {
      nextCursor
      items {
        id
        quantity
        reason
        reference
        createdAt
      }
    }
  }
`);

export function StockMovements({ partId }: { partId: string }): ReactNode {
  const [{ movements: cursor }] = useUrlState();
  return (
    <Loaded from={useData(Movements, { partId, cursor }, ABOUT_STOCK)}>
      {({ stockMovements: { items, nextCursor } }) => (
        <>
          <Items empty="None has come or gone.">
            {items.map(({ id, quantity, reason, reference, createdAt }) => (
              <Item
                key={id}
                title={
                  <>
                    {joined(label(reason), reference)}&ensp;
                    <span className="dim">{dayAndTime(createdAt)}</span>
                  </>
                }
              >
                <span className="figure strong">
                  {quantity > 0 && '+'}
                  {quantity}
                </span>
              </Item>
            ))}
          </Items>
          <Pager name="movements" next={nextCursor} />
        </>
      )}
    </Loaded>
  );
}
