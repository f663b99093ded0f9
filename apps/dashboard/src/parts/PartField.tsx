import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { graphql } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { RowAction } from '../kit/Action.js';
import { Finder } from '../kit/Finder.js';
import type { FormValues } from '../kit/form-values.js';
import { joined } from '../kit/format.js';
import { Item, Items } from '../kit/layout.js';

const FindPart = graphql(`
  query FindPart($query: String!) {
    parts(query: $query, limit: 8) {
      items {
        id
        name
        brand
        partNumber
      }
    }
  }
`);

/** Finds a part of the catalog, and gives its id to the form as `part`. */
export function PartField({ name: field = 'part' }: { name?: string }): ReactNode {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<{ id: string; title: string; detail: string }>();
  const [query] = useDebouncedValue(text.trim(), 120);
  const { data, error, fetching } = useData(
    FindPart,
    { query },
    { pause: !query, staleAfter: () => false },
  );

  if (chosen) {
    return (
      <>
        <input type="hidden" name={field} value={chosen.id} />
        <Items>
          {[
            <Item key={chosen.id} title={chosen.title} detail={chosen.detail}>
              <RowAction run={() => setChosen(undefined)}>Another part</RowAction>
            </Item>,
          ]}
        </Items>
      </>
    );
  }
  const found = (data?.parts.items ?? []).map(({ id, name, brand, partNumber }) => {
    const part = { id, title: name, detail: joined(brand, partNumber) };
    return { ...part, key: id, choose: () => setChosen(part) };
  });
  return (
    <Finder
      autoFocus
      label="Part"
      placeholder="Name, brand or number"
      text={text}
      onText={setText}
      found={found}
      searching={text.trim() !== query || Boolean(fetching)}
      error={error}
    />
  );
}

export function partIdFrom(values: FormValues): string {
  if (!values.text('part'))
    throw new Error('Find the part first. If it is new, add it under Parts.');
  return values.text('part');
}
