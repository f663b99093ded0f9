import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { type Enum, graphql } from '../api/graphql.js';
import { useFreshData } from '../api/use-data.js';
import { tell } from '../kit/Action.js';
import type { FormValues } from '../kit/form-values.js';
import { Form } from '../kit/Form.js';
import { Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';

const Legal = graphql(`
  query LegalPage($kind: LegalPageKind!) {
    legalPage(kind: $kind) {
      text
    }
  }
`);
const Publish = graphql(`
  mutation SetLegalPage($input: SetLegalPageInput!) {
    setLegalPage(input: $input) {
      kind
    }
  }
`);

export default function LegalPage(): ReactNode {
  return (
    <>
      <Editor kind="privacy" title="Privacy notice" />
      <Editor kind="terms" title="Terms of use" />
    </>
  );
}

function Editor({ kind, title }: { kind: Enum<'LegalPageKind'>; title: string }): ReactNode {
  const publish = async (values: FormValues): Promise<void> => {
    await write(Publish, { input: { kind, text: values.text('text') } });
    tell('Published.');
  };
  return (
    <Section title={title} hint="Anyone can read it">
      <Loaded from={useFreshData(Legal, { kind })}>
        {({ legalPage }) => (
          <Form action={publish} submit="Publish" quiet>
            <Textarea
              name="text"
              aria-label={title}
              rows={9}
              required
              defaultValue={legalPage.text ?? ''}
            />
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
