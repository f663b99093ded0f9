import type { ReactNode } from 'react';
import { describeDeclined, offerAgain, useDeclinedWork } from '../check-in/declined-work.js';
import { Action } from '../kit/Action.js';
import { Item, Items, Section } from '../kit/layout.js';
import { isEditable, type JobProps } from './use-job.js';

export function DeclinedWork({ job }: JobProps): ReactNode {
  const earlier = useDeclinedWork(job.asset.id).filter(
    ({ workOrderNumber }) => workOrderNumber !== job.number,
  );
  return (
    isEditable(job) &&
    earlier.length > 0 && (
      <Section title="Declined before">
        <Items>
          {earlier.map((declined) => (
            <Item key={declined.id} title={declined.name} detail={describeDeclined(declined)}>
              <Action run={() => offerAgain(job.id, declined.id)}>Add to estimate</Action>
            </Item>
          ))}
        </Items>
      </Section>
    )
  );
}
