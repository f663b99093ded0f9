import { TagsInput, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Refusal, write } from '../api/client.js';
import { Action, tell } from '../kit/Action.js';
import { Row } from '../kit/fields.js';
import { Form } from '../kit/Form.js';
import { Column, Section } from '../kit/layout.js';
import { EndingFields, StepFields } from './procedure-fields.js';
import {
  definitionOf,
  type Ending,
  type Listed,
  type Procedure,
  SaveProcedure,
  type Step,
} from './procedure.js';

function newStep(): Step {
  return { id: randomId('check-'), instruction: '', fixed: '', foundIssue: '', notFixed: '' };
}

function newEnding(kind: Ending['kind']): Ending {
  return { id: randomId('ending-'), kind, diagnosis: '' };
}

function newProcedure(): Procedure {
  const [fixed, professional] = [newEnding('fixed'), newEnding('professional')];
  const step = {
    ...newStep(),
    fixed: fixed.id,
    foundIssue: professional.id,
    notFixed: professional.id,
  };
  return {
    key: randomId('own-'),
    title: '',
    assetTypes: [],
    symptoms: [],
    safety: '',
    steps: [step],
    endings: [fixed, professional],
  };
}

/** Leaves out empty boxes, and what an ending of another kind left behind. */
function toJson(procedure: Procedure): string {
  const endings = procedure.endings.map(
    ({ partCategory, installation, maintenanceTask, ...ending }) => ({
      ...ending,
      ...(ending.kind === 'part' && { partCategory, installation }),
      ...(ending.kind !== 'professional' && { maintenanceTask }),
    }),
  );
  return JSON.stringify({ ...procedure, endings }, (_, value: unknown) =>
    value === '' ? undefined : value,
  );
}

/** Each line of a refusal is a place and its fault, such as "steps[2].fixed leads back to…". */
function faultsByField({ recovery }: Refusal): Record<string, string> {
  const faults = recovery.map((line): [string, string] => {
    const [place = '', ...words] = line.split(' ');
    return [place.replaceAll(/\[(\d+)]/g, '.$1'), `This ${words.join(' ')}`];
  });
  return Object.fromEntries(faults);
}

export function ProcedureEditor({ of: listed }: { of?: Listed }): ReactNode {
  const navigate = useNavigate();
  const form = useForm({ initialValues: listed ? definitionOf(listed) : newProcedure() });
  const { steps, endings } = form.values;
  const show = (key = ''): Promise<void> => navigate({ to: `/care/procedures/${key}` });

  const save = async (): Promise<void> => {
    // Editing one of Bayline's own counts as its review.
    const active = !listed || listed.version === 0 || listed.active;
    const input = { definition: toJson(form.values), active };
    const { saveProcedure } = await write(SaveProcedure, { input }).catch((error: unknown) => {
      if (error instanceof Refusal) form.setErrors(faultsByField(error));
      throw error;
    });
    tell(`Saved as version ${saveProcedure.version}. Open cases keep the one they began with.`);
    await show(saveProcedure.key);
  };

  return (
    <Column>
      <Form
        action={save}
        submit="Save the procedure"
        aside={<Action run={() => show(listed?.key)}>Discard</Action>}
      >
        <Row>
          <TextInput label="Title" required withAsterisk={false} {...form.getInputProps('title')} />
          <TagsInput
            label="For"
            placeholder="Such as dishwasher"
            {...form.getInputProps('assetTypes')}
          />
        </Row>
        <TagsInput
          label="Symptoms"
          description="As customers say them. Press Enter after each"
          {...form.getInputProps('symptoms')}
        />
        <Textarea
          label="Safety, said first"
          autosize
          required
          withAsterisk={false}
          {...form.getInputProps('safety')}
        />
        <Section
          title="Checks"
          actions={<Action run={() => form.insertListItem('steps', newStep())}>Add a check</Action>}
        >
          {steps.map(({ id }, at) => (
            <StepFields key={id} form={form} at={at} />
          ))}
        </Section>
        <Section
          title="Endings"
          actions={
            <Action run={() => form.insertListItem('endings', newEnding('part'))}>
              Add an ending
            </Action>
          }
        >
          {endings.map(({ id }, at) => (
            <EndingFields key={id} form={form} at={at} />
          ))}
        </Section>
      </Form>
    </Column>
  );
}
