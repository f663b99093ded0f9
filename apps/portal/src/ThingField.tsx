import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MaintenanceTask } from '../../ui/customer-results.js';
import { type Spoken, useCustomer } from './customer.js';
import { type Loaded, useLoaded } from './use-loaded.js';

export interface Thing {
  id: string;
  name: string;
  type: string;
  modelNumber: string | null;
  maintenance: MaintenanceTask[];
}

export function useThings(): Loaded<Spoken<{ items: Thing[] }>> {
  const { call } = useCustomer();
  return useLoaded(() => call<{ items: Thing[] }>('list_my_assets'));
}

/** Never required, so that a report of danger isn't held up. The server asks if it must know. */
export function ThingField(): ReactNode {
  const things = useThings().data?.data.items ?? [];
  const choices = things.map(({ id, name }) => ({ value: id, label: name }));
  return (
    things.length > 1 && (
      <NativeSelect
        size="lg"
        name="asset"
        label="Which one?"
        data={[{ value: '', label: 'Choose' }, ...choices]}
      />
    )
  );
}
