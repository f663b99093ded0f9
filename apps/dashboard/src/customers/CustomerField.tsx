import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { graphql } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { RowAction } from '../kit/Action.js';
import { Finder } from '../kit/Finder.js';
import { joined, phone } from '../kit/format.js';
import { Item, Items } from '../kit/layout.js';

const ChooseCustomer = graphql(`
  query ChooseCustomer($query: String!) {
    customers(query: $query, limit: 6) {
      items {
        id
        name
        phone
        email
      }
    }
  }
`);

interface Props {
  label: string;
  initial?: { id: string; name: string };
}

/** Finds a customer, and gives their id to the form as `customer`. */
export function CustomerField({ label, initial }: Props): ReactNode {
  const [chosen, setChosen] = useState(initial);
  const [text, setText] = useState('');
  const [query] = useDebouncedValue(text.trim(), 120);
  const search = useData(ChooseCustomer, { query }, { pause: !query, staleAfter: () => false });

  if (chosen) {
    return (
      <Items>
        {[
          <Item key={chosen.id} title={chosen.name} detail={label}>
            <input type="hidden" name="customer" value={chosen.id} />
            <RowAction run={() => setChosen(undefined)}>Remove</RowAction>
          </Item>,
        ]}
      </Items>
    );
  }
  return (
    <Finder
      label={label}
      placeholder="Name, phone or email"
      text={text}
      onText={setText}
      found={(search.data?.customers.items ?? []).map((customer) => ({
        key: customer.id,
        title: customer.name,
        detail: joined(customer.phone && phone(customer.phone), customer.email),
        choose: () => setChosen(customer),
      }))}
      searching={text.trim() !== query || Boolean(search.fetching)}
      error={search.error}
    />
  );
}
