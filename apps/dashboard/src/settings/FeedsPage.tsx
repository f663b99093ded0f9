import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useStaff } from '../api/staff.js';
import { onTopics, useData } from '../api/use-data.js';
import { can, viewer } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, openDialog, showOnce } from '../kit/dialogs.js';
import { Choice } from '../kit/fields.js';
import { date } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';

const Feeds = graphql(`
  query CalendarFeeds {
    calendarFeeds {
      id
      name
      createdAt
    }
    bays {
      id
      name
      active
    }
  }
`);
const Create = graphql(`
  mutation CreateFeed($input: CalendarFeedInput!) {
    createCalendarFeed(input: $input) {
      name
      url
    }
  }
`);
const Revoke = graphql(`
  mutation RevokeFeed($id: ID!) {
    revokeCalendarFeed(id: $id) {
      id
    }
  }
`);

export default function FeedsPage(): ReactNode {
  const feeds = useData(Feeds, {}, onTopics('calendar_feed', 'bay'));
  const staff = useStaff();
  const bays = feeds.data?.bays.filter(({ active }) => active) ?? [];

  const create = (): void =>
    openDialog({
      title: 'New calendar feed',
      submit: 'Make the feed',
      fields: (
        <Choice
          name="subject"
          label="For"
          options={can('work-orders:all') ? [...bays, ...staff] : [viewer().me]}
        />
      ),
      action: async (values) => {
        const id = values.text('subject');
        const input = bays.some((bay) => bay.id === id) ? { bayId: id } : { technicianId: id };
        const { name, url } = (await write(Create, { input })).createCalendarFeed;
        showOnce(
          `Calendar of ${name}`,
          'Subscribe to this in a calendar app. Anyone who has it can read it, and it is never shown again.',
          { Address: url ?? '' },
        );
      },
    });

  return (
    <Section
      title="Calendar feeds"
      hint="Bookings in a phone’s own calendar"
      actions={<Action run={create}>New feed</Action>}
    >
      <Loaded from={feeds}>
        {({ calendarFeeds }) => (
          <Items empty="None yet.">
            {calendarFeeds.map(({ id, name, createdAt }) => (
              <Item key={id} title={name} detail={`Since ${date(createdAt)}`}>
                <RowAction
                  run={() =>
                    askFirst(
                      'Revoke',
                      `Calendars that follow this feed of ${name} stop updating.`,
                      () => write(Revoke, { id }),
                    )
                  }
                >
                  Revoke
                </RowAction>
              </Item>
            ))}
          </Items>
        )}
      </Loaded>
    </Section>
  );
}
