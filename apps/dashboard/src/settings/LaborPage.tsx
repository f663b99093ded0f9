import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { openDialog } from '../kit/dialogs.js';
import { Field, NumberField, Row } from '../kit/fields.js';
import { label } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { CategoryField } from '../parts/part-fields.js';

const LaborTimes = graphql(`
  query LaborTimes {
    laborTimes {
      id
      category
      make
      model
      hours
    }
  }
`);
const SetTime = graphql(`
  mutation SetLaborTime($input: LaborTimeInput!) {
    setLaborTime(input: $input) {
      id
    }
  }
`);
const RemoveTime = graphql(`
  mutation RemoveLaborTime($id: ID!) {
    removeLaborTime(id: $id) {
      id
    }
  }
`);

function setTime(): void {
  openDialog({
    title: 'Set a labor time',
    lead: 'It replaces the time for the same category, make and model.',
    submit: 'Save',
    fields: (
      <>
        <Row>
          <CategoryField />
          <NumberField name="hours" label="Hours" required />
        </Row>
        <Row>
          <Field name="make" label="Make" placeholder="Any" />
          <Field name="model" label="Model" placeholder="Any" />
        </Row>
      </>
    ),
    action: (values) =>
      write(SetTime, {
        input: {
          category: values.text('category'),
          hours: values.number('hours') ?? 0,
          make: values.optional('make'),
          model: values.optional('model'),
        },
      }),
  });
}

export default function LaborPage(): ReactNode {
  const mayEdit = can('catalog:write');
  return (
    <Section
      title="Labor times"
      hint="Added with a part that is chosen from a comparison"
      actions={mayEdit && <Action run={setTime}>Set a time</Action>}
    >
      <Loaded from={useData(LaborTimes, {}, onTopics('labor_time'))}>
        {({ laborTimes }) => (
          <Items empty="None yet, so hours are typed for each job.">
            {laborTimes.map(({ id, category, make, model, hours }) => (
              <Item
                key={id}
                title={
                  <>
                    {label(category)}&ensp;<span className="dim">{[make, model].join(' ')}</span>
                  </>
                }
              >
                <span className="figure">{hours} h</span>
                {mayEdit && <RowAction run={() => write(RemoveTime, { id })}>Remove</RowAction>}
              </Item>
            ))}
          </Items>
        )}
      </Loaded>
    </Section>
  );
}
