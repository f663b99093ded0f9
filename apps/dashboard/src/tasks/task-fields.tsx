import { MultiSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { VariablesOf } from '../api/graphql.js';
import { useStaff } from '../api/staff.js';
import { CustomerField } from '../customers/CustomerField.js';
import { Choice, Field, LongField, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import type { SaveTask, Task } from './operations.js';

const PRIORITIES: Task['priority'][] = ['low', 'normal', 'high', 'critical'];

export function TaskFields({ of, all }: { of?: Task; all: Task[] }): ReactNode {
  const others = all.filter(({ id }) => id !== of?.id);
  const staff = useStaff();
  return (
    <>
      <Field name="title" label="Title" required autoFocus initial={of?.title} />
      <LongField name="notes" label="Notes" initial={of?.notes} />
      <Row>
        <Choice
          key={staff.length}
          name="owner"
          label="Owner"
          none="Nobody"
          options={staff}
          defaultValue={of?.ownerId ?? ''}
        />
        <Field name="dueOn" label="Due" type="date" initial={of?.dueOn} />
        <Choice
          name="priority"
          label="Priority"
          options={PRIORITIES}
          defaultValue={of?.priority ?? 'normal'}
        />
      </Row>
      <CustomerField
        label="About a customer"
        initial={of?.customerId ? { id: of.customerId, name: of.customerName ?? '' } : undefined}
      />
      <MultiSelect
        name="dependsOn"
        label="Waits on"
        searchable
        data={others.map(({ id, title }) => ({ value: id, label: title }))}
        defaultValue={of?.dependsOn.filter((id) => others.some((other) => other.id === id))}
      />
    </>
  );
}

export function taskFrom(values: FormValues): VariablesOf<typeof SaveTask>['input'] {
  return {
    title: values.text('title'),
    notes: values.optional('notes'),
    ownerId: values.optional('owner'),
    customerId: values.optional('customer'),
    dueOn: values.optional('dueOn'),
    priority: values.text<Task['priority']>('priority'),
    dependsOn: values.text('dependsOn').split(',').filter(Boolean),
  };
}
