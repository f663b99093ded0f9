import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, openDialog, showOnce } from '../kit/dialogs.js';
import { Choice, Field, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { joined, label } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { DeliveryLog } from './DeliveryLog.js';

const Destinations = graphql(`
  query Destinations {
    destinations {
      id
      name
      kind
      host
      events
      active
    }
  }
`);
const Create = graphql(`
  mutation CreateDestination($input: DestinationInput!) {
    createDestination(input: $input) {
      secret
    }
  }
`);
const Update = graphql(`
  mutation UpdateDestination($input: UpdateDestinationInput!) {
    updateDestination(input: $input) {
      id
    }
  }
`);
const Remove = graphql(`
  mutation RemoveDestination($id: ID!) {
    removeDestination(id: $id) {
      id
    }
  }
`);

type Destination = ResultOf<typeof Destinations>['destinations'][number];

const KINDS: Destination['kind'][] = ['slack', 'webhook'];

function EventsField({ initial }: { initial?: string[] }): ReactNode {
  return (
    <Field
      name="events"
      label="Ledger events"
      description="Such as invoice.issued, request, or * for all. With none, only workflows post to it"
      initial={initial?.join(', ')}
    />
  );
}

function eventsFrom(values: FormValues): string[] {
  return values
    .text('events')
    .split(/[\s,]+/)
    .filter(Boolean);
}

function add(): void {
  openDialog({
    title: 'New destination',
    submit: 'Add',
    fields: (
      <>
        <Row>
          <Field name="name" label="Name" required />
          <Choice name="kind" label="Kind" options={KINDS} />
        </Row>
        <Field
          name="url"
          label="Address"
          type="url"
          description="For Slack, its incoming webhook"
          required
        />
        <EventsField />
      </>
    ),
    action: async (values) => {
      const input = {
        name: values.text('name'),
        kind: values.text<Destination['kind']>('kind'),
        url: values.text('url'),
        events: eventsFrom(values),
      };
      const { secret } = (await write(Create, { input })).createDestination;
      if (secret)
        showOnce(
          'Signing secret',
          'Check each request with it, as Standard Webhooks describes. It is never shown again.',
          { Secret: secret },
        );
    },
  });
}

function DestinationItem({ id, name, kind, host, events, active }: Destination): ReactNode {
  const editEvents = (): void =>
    openDialog({
      title: `Events for ${name}`,
      submit: 'Save',
      fields: <EventsField initial={events} />,
      action: (values) => write(Update, { input: { id, events: eventsFrom(values) } }),
    });
  const remove = (): void =>
    askFirst('Remove', `The delivery log of ${name} goes with it.`, () => write(Remove, { id }));
  return (
    <Item title={name} detail={joined(label(kind), host, events.join(', '))}>
      {!active && <Tag state="paused" />}
      {can('settings:write') && (
        <>
          <RowAction run={editEvents}>Events</RowAction>
          <RowAction run={() => write(Update, { input: { id, active: !active } })}>
            {active ? 'Pause' : 'Resume'}
          </RowAction>
          <RowAction run={remove}>Remove</RowAction>
        </>
      )}
    </Item>
  );
}

export default function NotificationsPage(): ReactNode {
  return (
    <>
      <Section
        title="Slack and webhooks"
        actions={can('settings:write') && <Action run={add}>New destination</Action>}
      >
        <Loaded from={useData(Destinations, {}, onTopics('destination'))}>
          {({ destinations }) => (
            <Items empty="None yet. A workflow can post to one, and it can hear of events in the ledger.">
              {destinations.map((destination) => (
                <DestinationItem key={destination.id} {...destination} />
              ))}
            </Items>
          )}
        </Loaded>
      </Section>
      <DeliveryLog />
    </>
  );
}
