import { write } from '../api/client.js';
import { type Enum, graphql } from '../api/graphql.js';
import { askToConfirm, PreparedFields } from '../kit/confirm.js';
import { openDialog } from '../kit/dialogs.js';
import { Choice, Field, MoneyField, Row } from '../kit/fields.js';

const Issue = graphql(
  `
    mutation PrepareInvoice($workOrderId: ID!) {
      prepared: prepareInvoice(workOrderId: $workOrderId) {
        ...PreparedFields
      }
    }
  `,
  [PreparedFields],
);
const Void = graphql(
  `
    mutation PrepareVoiding($input: VoidInvoiceInput!) {
      prepared: prepareInvoiceVoiding(input: $input) {
        ...PreparedFields
      }
    }
  `,
  [PreparedFields],
);
const Pay = graphql(
  `
    mutation PreparePayment($input: PaymentInput!) {
      prepared: preparePayment(input: $input) {
        ...PreparedFields
      }
    }
  `,
  [PreparedFields],
);
const Refund = graphql(
  `
    mutation PrepareRefund($input: PaymentInput!) {
      prepared: prepareRefund(input: $input) {
        ...PreparedFields
      }
    }
  `,
  [PreparedFields],
);

const METHODS: Enum<'PaymentMethod'>[] = ['card', 'cash', 'check'];

export async function issueInvoice(workOrderId: string): Promise<void> {
  askToConfirm('Issue the invoice', (await write(Issue, { workOrderId })).prepared);
}

export function voidInvoice(workOrderId: string, number: string): void {
  const title = `Void invoice ${number}`;
  openDialog({
    title,
    lead: 'Its number stays listed, and what was paid becomes a deposit.',
    submit: 'Review',
    fields: <Field name="reason" label="Reason" required />,
    action: async (values) =>
      askToConfirm(
        title,
        (await write(Void, { input: { workOrderId, reason: values.text('reason') } })).prepared,
      ),
  });
}

export function recordMoney(
  kind: 'deposit' | 'payment' | 'refund',
  workOrderId: string,
  usualCents?: number,
): void {
  const title = `Record a ${kind}`;
  openDialog({
    title,
    lead: 'This records money that has changed hands. It charges no card.',
    submit: 'Review',
    fields: (
      <>
        <Row>
          <MoneyField name="amount" label="Amount" required cents={usualCents} />
          <Choice name="method" label="Method" options={METHODS} />
        </Row>
        <Field name="reference" label={kind === 'refund' ? 'Reason' : 'Check or receipt number'} />
      </>
    ),
    action: async (values) => {
      const input = {
        workOrderId,
        amountCents: values.cents('amount') ?? 0,
        method: values.text<Enum<'PaymentMethod'>>('method'),
        reference: values.optional<string>('reference'),
      };
      const { prepared } = await (kind === 'refund'
        ? write(Refund, { input })
        : write(Pay, { input }));
      askToConfirm(title, prepared);
    },
  });
}
