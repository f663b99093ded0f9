import type { ReactNode } from 'react';
import { read, write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { openDialog } from '../kit/dialogs.js';
import { Choice, Field, MoneyField } from '../kit/fields.js';
import { joined, money } from '../kit/format.js';
import { instantOf } from '../kit/shop-time.js';
import { Products } from './products.js';

export const UpdateLead = graphql(`
  mutation UpdateLead($input: UpdateLeadInput!) {
    updateLead(input: $input) {
      id
    }
  }
`);
const BookRide = graphql(`
  mutation BookTestRide($input: TestRideInput!) {
    bookTestRide(input: $input) {
      id
    }
  }
`);
const RecordSale = graphql(`
  mutation RecordSale($input: ShowroomSaleInput!) {
    recordShowroomSale(input: $input) {
      id
    }
  }
`);

interface Lead {
  id: string;
  name: string;
  email: string | null;
}

async function variantField(): Promise<ReactNode> {
  const { products } = await read(Products, {});
  const options = products
    .flatMap(({ active, variants }) => (active ? variants : []))
    .filter(({ active }) => active)
    .map(({ id, fullName, priceCents, inShowroom }) => ({
      id,
      name: joined(fullName, money(priceCents), `${inShowroom} in the showroom`),
    }));
  if (options.length === 0) throw new Error('Nothing is on sale yet. Add a product first.');
  return <Choice name="variant" label="Variant" options={options} />;
}

export function editLead({ id, name, email }: Lead): void {
  openDialog({
    title: 'Edit the lead',
    submit: 'Save',
    fields: (
      <>
        <Field name="name" label="Name" required initial={name} />
        <Field name="email" label="Email" type="email" initial={email} />
      </>
    ),
    action: (values) => {
      const input = { id, name: values.text('name'), email: values.optional('email') };
      return write(UpdateLead, { input });
    },
  });
}

export async function bookTestRide({ id: leadId, name }: Lead): Promise<void> {
  openDialog({
    title: `Test ride for ${name}`,
    submit: 'Book',
    fields: (
      <>
        {await variantField()}
        <Field name="start" label="Starts" type="datetime-local" required />
      </>
    ),
    action: (values) => {
      const input = {
        leadId,
        variantId: values.text('variant'),
        start: instantOf(values.text('start')),
      };
      return write(BookRide, { input });
    },
  });
}

export async function recordSale({ id: leadId, name }: Lead): Promise<void> {
  openDialog({
    title: `Sale to ${name}`,
    lead: 'This wins the lead, and takes one from the showroom.',
    submit: 'Record the sale',
    fields: (
      <>
        {await variantField()}
        <MoneyField name="amount" label="Sold for" placeholder="Its listed price" />
      </>
    ),
    action: (values) => {
      const input = {
        leadId,
        variantId: values.text('variant'),
        amountCents: values.cents('amount'),
      };
      return write(RecordSale, { input });
    },
  });
}
