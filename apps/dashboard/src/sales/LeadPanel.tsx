import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { type Enum, graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { now } from '../api/viewer.js';
import { Action, complain, RowAction } from '../kit/Action.js';
import { askFirst } from '../kit/dialogs.js';
import { Choice, LongField } from '../kit/fields.js';
import { Form } from '../kit/Form.js';
import { date, dayAndTime, joined, phone } from '../kit/format.js';
import { Facts, Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { bookTestRide, editLead, recordSale, UpdateLead } from './lead-dialogs.js';

const LeadQuery = graphql(`
  query Lead($id: ID!) {
    lead(id: $id) {
      id
      name
      phone
      email
      stage
      cold
      createdAt
      notes {
        id
        text
        authorName
        createdAt
      }
      testRides {
        id
        variantName
        start
        cancelled
      }
    }
  }
`);
const CancelRide = graphql(`
  mutation CancelTestRide($id: ID!) {
    cancelTestRide(id: $id) {
      id
    }
  }
`);

type Stage = Enum<'LeadStage'>;

export const STAGES: Stage[] = ['new', 'contacted', 'test_ride', 'negotiating', 'won', 'lost'];

export function LeadPanel({ id }: { id: string }): ReactNode {
  const moveTo = (stage: Stage): void =>
    void write(UpdateLead, { input: { id, stage } }).catch(complain);
  return (
    <Loaded from={useData(LeadQuery, { id }, onTopics('lead', 'test_ride', 'showroom'))}>
      {({ lead }) => (
        <>
          <Section
            title={lead.name}
            actions={
              <>
                <RowAction run={() => editLead(lead)}>Edit</RowAction>
                {lead.stage !== 'won' && (
                  <Action run={() => recordSale(lead)}>Record a sale</Action>
                )}
              </>
            }
          >
            {lead.cold && (
              <div className="caution">Nobody has been in touch for a week or more.</div>
            )}
            <Facts
              of={{ Phone: phone(lead.phone), Email: lead.email, Since: date(lead.createdAt) }}
            />
            <Choice
              label="Stage"
              options={STAGES.filter((stage) => stage !== 'won' || lead.stage === 'won')}
              value={lead.stage}
              onChange={({ target }) => moveTo(target.value as Stage)}
            />
          </Section>
          <Section
            title="Test rides"
            actions={<Action run={() => bookTestRide(lead)}>Book a test ride</Action>}
          >
            <Items empty="None booked.">
              {lead.testRides.map((ride) => (
                <Item key={ride.id} title={ride.variantName} detail={dayAndTime(ride.start)}>
                  {ride.cancelled && <Tag state="cancelled" />}
                  {!ride.cancelled && new Date(ride.start) > now() && (
                    <RowAction
                      run={() =>
                        askFirst('Cancel the ride', 'Its time is free for someone else.', () =>
                          write(CancelRide, { id: ride.id }),
                        )
                      }
                    >
                      Cancel
                    </RowAction>
                  )}
                </Item>
              ))}
            </Items>
          </Section>
          <Section title="Notes">
            <Form
              clears
              quiet
              submit="Add the note"
              action={(values) =>
                write(UpdateLead, { input: { id, note: values.text<string>('note') } })
              }
            >
              <LongField name="note" aria-label="Note" placeholder="What was said" required />
            </Form>
            <Items>
              {lead.notes.map((note) => (
                <Item
                  key={note.id}
                  title={note.text}
                  detail={joined(note.authorName, dayAndTime(note.createdAt))}
                />
              ))}
            </Items>
          </Section>
        </>
      )}
    </Loaded>
  );
}
