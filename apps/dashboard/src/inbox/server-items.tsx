import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { can } from '../api/viewer.js';
import { Action } from '../kit/Action.js';
import { openDialog } from '../kit/dialogs.js';
import { NumberField } from '../kit/fields.js';
import { Item } from '../kit/layout.js';
import { TextLink } from '../kit/links.js';
import { Tag } from '../kit/Tag.js';
import { type Inbox, urgentChecks } from './use-inbox.js';

const ConfirmNumber = graphql(`
  mutation ConfirmNextInvoiceNumber($next: Int!) {
    confirmNextInvoiceNumber(next: $next) {
      next
    }
  }
`);

export function serverTroubles(inbox: Inbox): ReactNode[] {
  return urgentChecks(inbox).map(({ name, title, detail }) => (
    <Item key={name} title={title} detail={detail}>
      <TextLink to="/settings/health">Review</TextLink>
    </Item>
  ));
}

export function invoiceNumberToConfirm({ invoiceNumbering }: Inbox): ReactNode[] {
  if (!invoiceNumbering?.inDoubt) return [];
  const { next } = invoiceNumbering;
  const confirm = (): void =>
    openDialog({
      title: 'Confirm the next invoice number',
      lead: `If no invoice was issued after the backup was made, it is ${next}. Otherwise, add one to the number of the last that you gave a customer.`,
      submit: 'Confirm',
      fields: (
        <NumberField name="next" label="Next invoice number" step={1} required initial={next} />
      ),
      action: (values) => write(ConfirmNumber, { next: values.number('next') ?? next }),
    });
  return [
    <Item
      key="invoice-number"
      title="No invoice can be issued until the next number is confirmed"
      detail={`The backup would go on from ${next}, which may have been used since. Also repeat any later password change, deactivation, revocation, withdrawal of consent or erasure.`}
    >
      {can('invoices:void') ? (
        <Action run={confirm} variant="filled">
          Confirm the number
        </Action>
      ) : (
        <Tag state="pending">Waiting for a manager</Tag>
      )}
    </Item>,
  ];
}
