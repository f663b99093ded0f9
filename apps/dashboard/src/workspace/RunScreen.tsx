import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Action } from '../kit/Action.js';
import { askFirst } from '../kit/dialogs.js';
import { dayAndTime, joined, label } from '../kit/format.js';
import { Column, Facts, Page, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { usePathParts, useUrlState } from '../kit/url-state.js';
import { Drafts } from '../tasks/drafts.js';
import { Gate } from './Gate.js';
import { Json } from './Json.js';
import { type Run, RUN_TOPICS, RunQuery, secondsTaken } from './operations.js';
import { Proofs } from './Proofs.js';
import { RunResult } from './RunResult.js';
import { StepGraph } from './StepGraph.js';

const Cancel = graphql(`
  mutation CancelRun($id: ID!) {
    cancelRun(id: $id) {
      id
    }
  }
`);
const RepeatRun = graphql(`
  mutation RepeatRun($id: ID!) {
    repeatRun(id: $id) {
      id
    }
  }
`);

export default function RunScreen(): ReactNode {
  const { id = '' } = usePathParts();
  const navigate = useNavigate();
  const loading = useData(RunQuery, { id }, onTopics(...RUN_TOPICS));
  const shown = loading.data?.run;
  const again = async (): Promise<void> => {
    const { repeatRun } = await write(RepeatRun, { id });
    await navigate({ to: `/workspace/runs/${repeatRun.id}` });
  };
  const cancel = (): void =>
    askFirst('Cancel the run', 'No further step starts. What is done stays done.', () =>
      write(Cancel, { id }),
    );
  return (
    <Page
      title="Run"
      parent={{ title: 'History', to: '/workspace/runs' }}
      badge={shown && <Tag state={shown.status} />}
      actions={
        shown &&
        (shown.finishedAt ? (
          <Action run={again}>Run again</Action>
        ) : (
          <Action run={cancel}>Cancel</Action>
        ))
      }
    >
      <Loaded from={loading}>{({ run }) => <RunDetails key={run.id} run={run} />}</Loaded>
    </Page>
  );
}

function RunDetails({ run }: { run: Run }): ReactNode {
  const [{ step: chosen }, change] = useUrlState();
  const selected = run.steps.find(({ number }) => String(number) === chosen);
  return (
    <Column width={980}>
      <div>
        <div className="headline prose">{run.goal}</div>
        <div className="dim">
          {joined(
            run.initiatorName,
            dayAndTime(run.createdAt),
            label(run.kind === 'workflow' ? run.mode : run.kind),
            secondsTaken(run),
          )}
        </div>
      </div>
      {run.result && (
        <div className="callout strong" role="status">
          {run.result.headline}
        </div>
      )}
      <Section title="Steps" hint="Choose one to see what went in and came out">
        <StepGraph
          steps={run.steps}
          selected={selected?.number}
          onSelect={(number) =>
            change({ step: number === selected?.number ? undefined : String(number) })
          }
        />
        {selected && <StepDetails step={selected} />}
      </Section>
      {run.steps.map((step) => (
        <Gate key={step.number} runId={run.id} step={step} />
      ))}
      {run.result && <RunResult result={run.result} />}
      {run.finishedAt && run.drafts.length > 0 && <Drafts drafts={run.drafts} />}
      {run.finishedAt && <Proofs run={run} />}
    </Column>
  );
}

function StepDetails({ step }: { step: Run['steps'][number] }): ReactNode {
  return (
    <div className="box card">
      <Facts
        of={{
          Tool: <code>{step.tool}</code>,
          Outcome: step.summary,
          Worker: joined(step.worker, step.attempts > 1 && `${step.attempts} attempts`),
          Approver: step.approvedBy,
          Input: <Json text={step.input ?? step.arguments} />,
          Output: step.output && <Json text={step.output} />,
        }}
      />
    </div>
  );
}
