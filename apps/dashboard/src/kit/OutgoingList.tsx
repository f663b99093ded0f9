import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../api/graphql.js';
import { joined, label, phone } from './format.js';
import { Item, Items } from './layout.js';

export const OutgoingFields = graphql(`
  fragment OutgoingFields on Outgoing {
    recipientName
    channel
    address
    subject
    body
  }
`);

/** Exactly who would get what. */
export function OutgoingList({ of }: { of: ResultOf<typeof OutgoingFields>[] }): ReactNode {
  return (
    <Items>
      {of.map(({ recipientName, channel, address, subject, body }, place) => (
        <Item
          key={place}
          title={
            <>
              <span className="strong">{recipientName}</span>&ensp;
              <span className="dim">
                {joined(label(channel), phone(address), channel !== 'sms' && subject)}
              </span>
              {'\n'}
              {body}
            </>
          }
        />
      ))}
    </Items>
  );
}
