import { Group, Textarea } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { RowAction } from '../kit/Action.js';
import { Choice, Row } from '../kit/fields.js';
import { BRANCHES, ENDING_KINDS, placesIn, type Procedure } from './procedure.js';

interface PlaceProps {
  form: UseFormReturnType<Procedure>;
  at: number;
}

const OPTION_LENGTH = 70;

function Place({
  form,
  at,
  list,
  children,
}: PlaceProps & { list: 'steps' | 'endings'; children: ReactNode }): ReactNode {
  const name = `${list === 'steps' ? 'Check' : 'Ending'} ${at + 1}`;
  const fault = form.errors[`${list}.${at}.id`];
  return (
    <div className="box card" role="group" aria-label={name}>
      <Group gap="xs">
        <span className="strong">{name}</span>
        <span className="dim" style={{ flex: 1 }}>
          {form.values[list][at]?.id}
        </span>
        {list === 'steps' && at > 0 && (
          <RowAction run={() => form.reorderListItem(list, { from: at, to: at - 1 })}>
            Move up
          </RowAction>
        )}
        <RowAction run={() => form.removeListItem(list, at)}>Remove</RowAction>
      </Group>
      {fault && <div className="failure">{fault}</div>}
      {children}
    </div>
  );
}

interface SentenceProps extends Pick<PlaceProps, 'form'> {
  path: string;
  label: string;
  optional?: boolean;
  example?: string;
}

function Sentence({ form, path, label, optional, example }: SentenceProps): ReactNode {
  const bound = form.getInputProps(path);
  return (
    <Textarea
      autosize
      label={label}
      required={!optional}
      withAsterisk={false}
      placeholder={optional ? 'Optional' : example}
      {...bound}
      value={(bound.value as string | undefined) ?? ''}
    />
  );
}

export function StepFields({ form, at }: PlaceProps): ReactNode {
  const places = placesIn(form.values)
    .filter((_, place) => place !== at)
    .map(({ id, name }) => ({ id, name: name.slice(0, OPTION_LENGTH) }));
  return (
    <Place form={form} at={at} list="steps">
      <Sentence form={form} path={`steps.${at}.instruction`} label="Instruction" />
      <Sentence form={form} path={`steps.${at}.safety`} label="Safety note" optional />
      <div className="field-row" style={{ alignItems: 'start' }}>
        {BRANCHES.map(({ branch, title }) => (
          <Choice
            key={branch}
            label={title}
            none="Choose…"
            required
            options={places}
            {...form.getInputProps(`steps.${at}.${branch}`)}
          />
        ))}
      </div>
    </Place>
  );
}

export function EndingFields({ form, at }: PlaceProps): ReactNode {
  const kind = form.values.endings[at]?.kind;
  const path = `endings.${at}`;
  return (
    <Place form={form} at={at} list="endings">
      <Sentence
        form={form}
        path={`${path}.diagnosis`}
        label="Diagnosis"
        example="the drain hose is cracked"
      />
      <Row>
        <Choice
          label="Outcome"
          options={Object.entries(ENDING_KINDS).map(([id, name]) => ({ id, name }))}
          {...form.getInputProps(`${path}.kind`)}
        />
        {kind === 'part' && (
          <Sentence form={form} path={`${path}.partCategory`} label="Part category" />
        )}
        {kind !== 'professional' && (
          <Sentence
            form={form}
            path={`${path}.maintenanceTask`}
            label="Counts as this maintenance"
            optional
          />
        )}
      </Row>
      {kind === 'part' && (
        <Sentence form={form} path={`${path}.installation`} label="How to install it" />
      )}
    </Place>
  );
}
