import { Group, Radio } from '@mantine/core';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { type Enum, graphql } from '../api/graphql.js';
import { can } from '../api/viewer.js';
import { Action, tell } from '../kit/Action.js';
import { askToConfirm, PreparedFields } from '../kit/confirm.js';
import { openDialog } from '../kit/dialogs.js';
import { Choice, Field, Row } from '../kit/fields.js';
import { dayAndTime, joined, label, money, phone } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Tag } from '../kit/Tag.js';
import { showApprovalLink } from './approval-link.js';
import { deliveryOf } from './Messages.js';
import type { Job, JobProps } from './use-job.js';

const RequestApproval = graphql(`
  mutation RequestApproval($id: ID!) {
    message: requestCustomerApproval(workOrderId: $id) {
      status
      problem
    }
  }
`);
const PrepareDecision = graphql(
  `
    mutation PrepareDecision($input: CustomerDecisionInput!) {
      prepared: prepareCustomerDecision(input: $input) {
        ...PreparedFields
      }
    }
  `,
  [PreparedFields],
);

const CHANNELS: Enum<'DecisionChannel'>[] = ['in_person', 'phone', 'sms', 'email'];
const ANSWERS = { approve: 'Approve', decline: 'Decline', '': 'No answer' };

export function Consent({ job }: JobProps): ReactNode {
  const { approval, authorizations } = job;
  if (approval.jobs.length === 0 && authorizations.length === 0) return null;

  const ask = async (): Promise<void> =>
    tell(deliveryOf((await write(RequestApproval, { id: job.id })).message));
  const actions = !job.closedAt && approval.jobs.length > 0 && (
    <>
      {can('consent:record') && <Action run={() => recordDecision(job)}>Record a decision</Action>}
      {can('consent:record') && approval.status !== 'approved' && (
        <Action run={() => showApprovalLink(job)}>Link or QR code</Action>
      )}
      {approval.status !== 'approved' && (
        <Action run={ask} variant={approval.status === 'not_requested' ? 'filled' : 'default'}>
          Ask for approval
        </Action>
      )}
    </>
  );
  return (
    <Section title="Consent" hint={<Tag state={approval.status} />} actions={actions}>
      <Items empty="The customer has decided nothing yet.">
        {authorizations.map(({ id, consents, decidedBy, channel, contact, takenBy, createdAt }) => (
          <Item
            key={id}
            title={consents
              .map(
                ({ state, jobName, amountCents }) =>
                  `${label(state)}: ${jobName}, ${money(amountCents)}`,
              )
              .join('\n')}
            detail={joined(
              decidedBy,
              label(channel),
              contact && phone(contact),
              takenBy && `taken by ${takenBy}`,
              dayAndTime(createdAt),
            )}
          />
        ))}
      </Items>
    </Section>
  );
}

function recordDecision({ id: workOrderId, approval, customer }: Job): void {
  const fields = (
    <>
      <Items>
        {approval.jobs.map(({ id, name, amountCents, consent }) => (
          <Item key={id} title={name} detail={joined(money(amountCents), label(consent))}>
            <Group role="radiogroup" aria-label={name} gap="md">
              {Object.entries(ANSWERS).map(([value, title]) => (
                <Radio
                  key={value}
                  size="xs"
                  name={id}
                  value={value}
                  label={title}
                  defaultChecked={!value}
                />
              ))}
            </Group>
          </Item>
        ))}
      </Items>
      <Row>
        <Field name="decidedBy" label="Who decided" required initial={customer.name} />
        <Choice name="channel" label="How" options={CHANNELS} />
        <Field name="contact" label="Number or address used" />
      </Row>
    </>
  );
  openDialog({
    title: 'Record the customer’s decision',
    submit: 'Review',
    wide: true,
    fields,
    action: async (values) => {
      const answered = (answer: string): string[] =>
        approval.jobs.map(({ id }) => id).filter((id) => values.text(id) === answer);
      const input = {
        workOrderId,
        approve: answered('approve'),
        decline: answered('decline'),
        decidedBy: values.text('decidedBy'),
        channel: values.text<Enum<'DecisionChannel'>>('channel'),
        contact: values.optional('contact'),
      };
      askToConfirm('Record this decision', (await write(PrepareDecision, { input })).prepared);
    },
  });
}
