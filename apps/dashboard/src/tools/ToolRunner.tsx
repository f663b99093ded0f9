import { Code } from '@mantine/core';
import type { Tool } from '@modelcontextprotocol/client';
import { type ReactNode, useState } from 'react';
import { Action } from '../kit/Action.js';
import type { FormValues } from '../kit/form-values.js';
import { Form } from '../kit/Form.js';
import { Section } from '../kit/layout.js';
import { Tag } from '../kit/Tag.js';
import { type Run, runTool } from './mcp.js';
import { argumentsFrom, type Schema, SchemaFields } from './schema-fields.js';

export function ToolRunner({ tool }: { tool: Tool }): ReactNode {
  const [run, setRun] = useState<Run>();
  const schema = tool.inputSchema as Schema;
  const send = async (values: FormValues): Promise<void> =>
    setRun(await runTool(tool.name, argumentsFrom(schema, values)));
  const effect = tool.annotations?.readOnlyHint ? (
    <Tag state="working">Only reads</Tag>
  ) : (
    <Tag state="pending">Changes real records</Tag>
  );
  return (
    <>
      <Section title={tool.name} hint={effect}>
        <div className="dim prose">{tool.description}</div>
        <Form action={send} submit="Run">
          <SchemaFields schema={schema} />
        </Form>
      </Section>
      {run && <Result run={run} onRun={setRun} />}
    </>
  );
}

function Result({
  run: { result, roundTripMs },
  onRun,
}: {
  run: Run;
  onRun: (run: Run) => void;
}): ReactNode {
  const speech = result.content.flatMap((block) => (block.type === 'text' ? block.text : []));
  const { confirmationToken } =
    (result.structuredContent as { data?: { confirmationToken?: string } } | undefined)?.data ?? {};
  const confirm = confirmationToken && (
    <Action run={async () => onRun(await runTool('confirm_transaction', { confirmationToken }))}>
      Confirm it
    </Action>
  );
  return (
    <Section
      title="Result"
      actions={confirm}
      hint={
        <>
          <Tag state={result.isError ? 'refused' : 'completed'} />
          &ensp;{roundTripMs} ms, there and back
        </>
      }
    >
      <div role="status" className="prose">
        {speech[0]}
      </div>
      <Code block tabIndex={0}>
        {JSON.stringify(result.structuredContent, null, 2)}
      </Code>
    </Section>
  );
}
