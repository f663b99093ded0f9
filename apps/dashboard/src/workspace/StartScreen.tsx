import { Group, SegmentedControl } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { read, write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action, RowAction } from '../kit/Action.js';
import { Choice, LongField } from '../kit/fields.js';
import { Form } from '../kit/Form.js';
import { dayAndTime } from '../kit/format.js';
import { Column, Item, Items, Page, Section } from '../kit/layout.js';
import { TextLink } from '../kit/links.js';
import { Tag } from '../kit/Tag.js';
import { useUrlState } from '../kit/url-state.js';
import { Runs, StartWorkflow, type Workflow, Workflows } from './operations.js';
import { StepGraph } from './StepGraph.js';
import { editWorkflow, ModeField } from './workflow-dialog.js';
import { WorkspaceTabs } from './WorkspaceTabs.js';

const Plan = graphql(`
  query Plan($goal: String!) {
    planWorkflow(goal: $goal) {
      steps {
        number
        title
        dependsOn
        needsApproval
      }
    }
  }
`);
const SubmitMission = graphql(`
  mutation SubmitMission($input: MissionInput!) {
    submitMission(input: $input) {
      id
    }
  }
`);

const KINDS = [
  { value: 'workflow', label: 'Do something' },
  { value: 'mission', label: 'Research' },
];
const MISSIONS = [
  { id: 'briefing', name: 'What the sources say, with citations' },
  { id: 'audit', name: 'Whether each source is healthy' },
];

interface StartProps {
  show: (runId: string) => Promise<void>;
}

export default function StartScreen(): ReactNode {
  const [{ kind = 'workflow' }, change] = useUrlState();
  const navigate = useNavigate();
  const show = (id: string): Promise<void> => navigate({ to: `/workspace/runs/${id}` });
  const recent = useData(Runs, { limit: 5 }, onTopics('run')).data?.runs.items ?? [];
  return (
    <Page title="Workspace" toolbar={<WorkspaceTabs />}>
      <Column width={980}>
        <Section
          title="What is the goal?"
          actions={
            <SegmentedControl
              size="xs"
              data={KINDS}
              value={kind}
              onChange={(chosen) => change({ kind: chosen })}
            />
          }
        >
          {kind === 'mission' ? <MissionForm show={show} /> : <GoalForm show={show} />}
        </Section>
        {recent.length > 0 && (
          <Section title="Recent runs">
            <Items>
              {recent.map(({ id, goal, status, result, createdAt }) => (
                <Item
                  key={id}
                  title={<TextLink to={`/workspace/runs/${id}`}>{goal}</TextLink>}
                  detail={result?.headline}
                >
                  <span className="dim">{dayAndTime(createdAt)}</span>
                  <Tag state={status} />
                </Item>
              ))}
            </Items>
          </Section>
        )}
      </Column>
    </Page>
  );
}

function GoalForm({ show }: StartProps): ReactNode {
  const [goal, setGoal] = useState('');
  const [plan, setPlan] = useState<{ goal: string } & ResultOf<typeof Plan>['planWorkflow']>();
  const workflows = useData(Workflows, {}, onTopics('workflow')).data?.workflows ?? [];
  const preview = async (wanted: string): Promise<void> => {
    setGoal(wanted);
    setPlan({ goal: wanted, ...(await read(Plan, { goal: wanted })).planWorkflow });
  };
  const isBlank = !goal.trim();

  return (
    <Form
      submit="Start"
      action={async (values) => {
        const input = { goal, mode: values.text<Workflow['mode']>('mode') };
        await show((await write(StartWorkflow, { input })).startWorkflow.id);
      }}
      aside={
        <>
          <ModeField aria-label="Mode" size="xs" mr="auto" />
          <Action disabled={isBlank} run={() => editWorkflow({ goal })}>
            Save as a workflow
          </Action>
          <Action disabled={isBlank} run={() => preview(goal)}>
            Preview the plan
          </Action>
        </>
      }
    >
      <LongField
        name="goal"
        aria-label="Goal"
        placeholder="Find unanswered estimates, draft follow-ups and send them"
        required
        defaultValue={undefined}
        value={goal}
        onChange={({ target }) => setGoal(target.value)}
      />
      <Group gap={2}>
        {workflows.map((workflow) => (
          // A saved workflow's name stands for the steps that were saved with it.
          <RowAction
            key={workflow.id ?? workflow.name}
            run={() => preview(workflow.id ? workflow.name : workflow.goal)}
          >
            {workflow.name}
          </RowAction>
        ))}
      </Group>
      {plan?.goal === goal && (
        <StepGraph
          steps={plan.steps.map((step) => ({
            ...step,
            status: step.needsApproval ? 'needs_approval' : 'planned',
          }))}
        />
      )}
    </Form>
  );
}

function MissionForm({ show }: StartProps): ReactNode {
  return (
    <Form
      submit="Start"
      aside={<Choice name="kind" aria-label="Report" size="xs" mr="auto" options={MISSIONS} />}
      action={async (values) => {
        const sources = values.text('sources').split(/\s+/).filter(Boolean);
        const input = { goal: values.text('goal'), kind: values.text('kind'), sources };
        await show((await write(SubmitMission, { input })).submitMission.id);
      }}
    >
      <LongField
        name="goal"
        aria-label="Goal"
        placeholder="What is known about alternator failures?"
        required
      />
      <LongField
        name="sources"
        label="Sources"
        description="Up to 8 web addresses, one a line. With none, it reads the shop’s documents"
      />
    </Form>
  );
}
