import type { ReactNode } from 'react';
import { read, write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { askFirst, openDialog } from '../kit/dialogs.js';
import { Field, LongField } from '../kit/fields.js';
import { Column, Item, Items, Page } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { SalesTabs } from './SalesTabs.js';

const Faq = graphql(`
  query Faq {
    faq {
      question
      answer
    }
  }
`);
const SetFaq = graphql(`
  mutation SetFaq($input: FaqInput!) {
    setFaq(input: $input) {
      question
    }
  }
`);

type Entry = ResultOf<typeof Faq>['faq'][number];

/** The list is saved whole, so it is read again first to keep a colleague's changes. */
async function replace(before: Entry | undefined, ...after: Entry[]): Promise<void> {
  const entries = (await read(Faq, {})).faq.map(({ question, answer }) => ({ question, answer }));
  const place = entries.findIndex(({ question }) => question === before?.question);
  entries.splice(place < 0 ? entries.length : place, 1, ...after);
  await write(SetFaq, { input: { entries } });
}

function editEntry(entry?: Entry): void {
  openDialog({
    title: entry ? 'Edit the answer' : 'Add a question',
    submit: 'Save',
    fields: (
      <>
        <Field name="question" label="Question" required initial={entry?.question} />
        <LongField name="answer" label="Answer" required initial={entry?.answer} />
      </>
    ),
    action: (values) =>
      replace(entry, { question: values.text('question'), answer: values.text('answer') }),
  });
}

export default function FaqScreen(): ReactNode {
  const mayEdit = can('catalog:write');
  return (
    <Page
      title="Sales"
      toolbar={<SalesTabs />}
      actions={mayEdit && <Action run={() => editEntry()}>Add a question</Action>}
    >
      <Loaded from={useData(Faq, {}, onTopics('showroom'))}>
        {({ faq }) => (
          <Column>
            <Items empty="No questions yet. The assistant gives visitors these answers, in your words.">
              {faq.map((entry, place) => (
                <Item key={place} title={entry.question} detail={entry.answer}>
                  {mayEdit && (
                    <>
                      <RowAction run={() => editEntry(entry)}>Edit</RowAction>
                      <RowAction
                        run={() => askFirst('Remove', entry.question, () => replace(entry))}
                      >
                        Remove
                      </RowAction>
                    </>
                  )}
                </Item>
              ))}
            </Items>
          </Column>
        )}
      </Loaded>
    </Page>
  );
}
