import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useFreshData } from '../api/use-data.js';
import { tell } from '../kit/Action.js';
import type { FormValues } from '../kit/form-values.js';
import { Form } from '../kit/Form.js';
import { Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';

const Autonomy = graphql(`
  query Autonomy {
    autonomy {
      name
      title
      allowed
    }
  }
`);
const SetAutonomy = graphql(`
  mutation SetAutonomy($tools: [String!]!) {
    setAutonomy(tools: $tools) {
      name
    }
  }
`);

async function save(values: FormValues): Promise<void> {
  await write(SetAutonomy, { tools: values.all<string>('tools') });
  tell('Saved.');
}

export default function AutonomyPage(): ReactNode {
  return (
    <Section
      title="Autonomy"
      hint="What an autonomous run may do without asking. Spending always waits"
    >
      <Loaded from={useFreshData(Autonomy, {})}>
        {({ autonomy }) => (
          <Form action={save} submit="Save">
            <div
              className="field-row"
              style={{ gridTemplateColumns: 'repeat(auto-fit, minmax(260px, 1fr))' }}
            >
              {autonomy.map(({ name, title, allowed }) => (
                <Checkbox
                  key={name}
                  name="tools"
                  value={name}
                  label={title}
                  defaultChecked={allowed}
                />
              ))}
            </div>
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
