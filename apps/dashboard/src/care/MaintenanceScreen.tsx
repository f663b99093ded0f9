import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can, viewer } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { openDialog } from '../kit/dialogs.js';
import { Field, NumberField } from '../kit/fields.js';
import { distance, label } from '../kit/format.js';
import { Column, Item, Items, Page, Section } from '../kit/layout.js';
import { RowsField } from '../kit/RowsField.js';
import { Loaded } from '../kit/states.js';
import { CareTabs } from './CareTabs.js';

const Rules = graphql(`
  query MaintenanceRules {
    maintenanceRules {
      assetType
      name
      everyDays
      everyDistance
    }
  }
`);
const SetRules = graphql(`
  mutation SetMaintenanceRules($input: MaintenanceRulesInput!) {
    setMaintenanceRules(input: $input) {
      name
    }
  }
`);

type Rule = ResultOf<typeof Rules>['maintenanceRules'][number];

function intervalOf({ everyDays, everyDistance }: Rule): string {
  const limits = [everyDays && `${everyDays} days`, everyDistance && distance(everyDistance)];
  return `Every ${limits.filter(Boolean).join(' or ')}`;
}

function editRules(all: Rule[], type?: string): void {
  const rulesOf = (wanted: string): Rule[] =>
    all.filter(({ assetType }) => assetType === wanted.toLowerCase());
  openDialog({
    title: type ? `Maintenance of each ${type}` : 'Maintenance of another type',
    lead:
      type && 'Whichever comes first makes a task due. With no tasks, Bayline’s own apply again.',
    submit: 'Save',
    wide: true,
    fields: (
      <>
        {!type && <Field name="type" label="Type" placeholder="Such as heat pump" required />}
        <RowsField
          name="tasks"
          label="Tasks"
          noun="a task"
          initial={type ? rulesOf(type) : [undefined]}
        >
          {(nameOf, rule) => (
            <>
              <Field
                name={nameOf('name')}
                label="Task"
                className="grows"
                required
                initial={rule?.name}
              />
              <NumberField name={nameOf('days')} label="Days" step={1} initial={rule?.everyDays} />
              <NumberField
                name={nameOf('distance')}
                label={`Distance (${viewer().shop.distanceUnit})`}
                step={1}
                initial={rule?.everyDistance}
              />
            </>
          )}
        </RowsField>
      </>
    ),
    action: (values) => {
      const assetType = type ?? values.text('type');
      if (!type && rulesOf(assetType).length > 0)
        throw new Error('That type has rules already. Edit those instead.');
      const tasks = values.rows('tasks').map((row) => ({
        name: row.text('name'),
        everyDays: row.number('days'),
        everyDistance: row.number('distance'),
      }));
      return write(SetRules, { input: { assetType, tasks } });
    },
  });
}

export default function MaintenanceScreen(): ReactNode {
  const loading = useData(Rules, {}, onTopics('maintenance'));
  const rules = loading.data?.maintenanceRules ?? [];
  const types = [...new Set(rules.map(({ assetType }) => assetType))].toSorted();
  const mayEdit = can('catalog:write');
  return (
    <Page
      title="Care"
      toolbar={<CareTabs />}
      actions={mayEdit && <Action run={() => editRules(rules)}>Add a type</Action>}
    >
      <Loaded from={loading}>
        {() => (
          <Column>
            {types.map((type) => (
              <Section
                key={type}
                title={label(type)}
                actions={mayEdit && <RowAction run={() => editRules(rules, type)}>Edit</RowAction>}
              >
                <Items>
                  {rules
                    .filter(({ assetType }) => assetType === type)
                    .map((rule) => (
                      <Item key={rule.name} title={rule.name}>
                        <span className="dim">{intervalOf(rule)}</span>
                      </Item>
                    ))}
                </Items>
              </Section>
            ))}
          </Column>
        )}
      </Loaded>
    </Page>
  );
}
