import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { tell } from '../kit/Action.js';
import { hours } from '../kit/format.js';

const Complete = graphql(`
  mutation CompleteJob($input: WorkOrderJobInput!) {
    completeJob(input: $input) {
      billedHours
      clockedHours
      shortages {
        description
        quantity
      }
    }
  }
`);

const Reopen = graphql(`
  mutation ReopenJob($input: WorkOrderJobInput!) {
    reopenJob(input: $input) {
      id
    }
  }
`);

/** With no job named, all that is done. */
export function reopen(workOrderId: string, jobId?: string): Promise<unknown> {
  return write(Reopen, { input: { workOrderId, jobId } });
}

/** With no job named, all that is approved. */
export async function complete(workOrderId: string, jobId?: string): Promise<void> {
  const { billedHours, clockedHours, shortages } = (
    await write(Complete, { input: { workOrderId, jobId } })
  ).completeJob;
  const recounts = shortages.map(
    ({ description, quantity }) => `The shelf is ${quantity} short of ${description}, so count it.`,
  );
  tell(
    [
      `Done. This work order has ${hours(billedHours)} billed and ${hours(clockedHours)} clocked.`,
      ...recounts,
    ].join(' '),
  );
}
