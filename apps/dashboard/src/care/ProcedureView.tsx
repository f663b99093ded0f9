import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { Action, RowAction } from '../kit/Action.js';
import { openDialog } from '../kit/dialogs.js';
import { joined, label } from '../kit/format.js';
import { Column, Facts, Item, Items, Section } from '../kit/layout.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import {
  BRANCHES,
  definitionOf,
  ENDING_KINDS,
  type Listed,
  placesIn,
  SaveProcedure,
} from './procedure.js';

const ENDING_STATES = { fixed: 'good', part: 'pending', professional: 'urgent' };

export function ProcedureActions({
  of: { definition, active, version },
}: {
  of: Listed;
}): ReactNode {
  const [, change] = useUrlState();
  const save = (isActive: boolean): Promise<unknown> =>
    write(SaveProcedure, { input: { definition, active: isActive } });
  const resume = (): void =>
    openDialog({
      title: 'Use it again?',
      lead: 'Customers will be led through it, and it will count as reviewed.',
      submit: 'Use again',
      action: () => save(true),
    });
  return (
    <>
      {active && <RowAction run={() => save(false)}>Stop using</RowAction>}
      {!active && version > 0 && <RowAction run={resume}>Use again</RowAction>}
      {version === 0 && <Action run={() => save(true)}>Mark reviewed</Action>}
      <Action run={() => change({ edit: 'yes' })}>Edit</Action>
    </>
  );
}

export function ProcedureView({ of: listed }: { of: Listed }): ReactNode {
  const procedure = definitionOf(listed);
  const places = placesIn(procedure);
  return (
    <Column>
      {listed.version === 0 && (
        <div className="caution">
          This procedure is model-written. Have someone qualified review every check and ending.
          Marking it reviewed, or saving an edit, offers it to customers.
        </div>
      )}
      <Facts
        of={{
          For: procedure.assetTypes.map(label).join(', '),
          Symptoms: procedure.symptoms.join(', '),
          Safety: procedure.safety,
        }}
      />
      <Section title="Checks" hint="One at a time, from the first">
        {procedure.steps.map((step, at) => (
          <div key={step.id} className="box card">
            <div className="prose">
              <span className="strong">Check {at + 1}</span>&ensp;{step.instruction}
            </div>
            {step.safety && <div className="caution">{step.safety}</div>}
            <dl className="facts branches">
              {BRANCHES.map(({ branch, title }) => (
                <div key={branch}>
                  <dt>{title}</dt>
                  <dd className="clipped">{places.find(({ id }) => id === step[branch])?.name}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </Section>
      <Section title="Endings">
        <Items>
          {procedure.endings.map((ending, at) => (
            <Item
              key={ending.id}
              title={
                <>
                  <span className="strong">Ending {at + 1}</span>&ensp;{ending.diagnosis}
                </>
              }
              detail={joined(
                ending.partCategory && `Part: ${ending.partCategory}`,
                ending.installation,
                ending.maintenanceTask && `Counts as: ${ending.maintenanceTask}`,
              )}
            >
              <Tag state={ENDING_STATES[ending.kind]}>{ENDING_KINDS[ending.kind]}</Tag>
            </Item>
          ))}
        </Items>
      </Section>
    </Column>
  );
}
