import { call, type Result, type ToolRequest } from '../../tool-call.js';
import type { Exchange } from '../conversation/exchange.js';
import { say, Stop } from '../conversation/planning.js';

type Estimate = Result<'get_estimate'>;
type Line = Estimate['jobs'][number]['lines'][number] & { job: string };

function linesOf(estimate?: Estimate): Line[] {
  return (
    estimate?.jobs.flatMap(({ name, lines }) => lines.map((line) => ({ ...line, job: name }))) ?? []
  );
}

async function revisionOf(
  workOrder: string,
  revision: number | undefined,
  exchange: Exchange,
): Promise<Estimate> {
  const made = await exchange.call(call('get_estimate', { workOrder, revision }), exchange.lookUps);
  if (!made.result.ok) throw new Stop({ refused: made });
  return made.result.data as Estimate;
}

/** The lines of an estimate just before an edit, as long as nobody has edited it since. */
export async function linesAround(
  edited: Estimate,
  exchange: Exchange,
): Promise<{ before: Line[]; after: Line[] }> {
  const { workOrderNumber, revision } = edited;
  const latest = await revisionOf(workOrderNumber, undefined, exchange);
  if (JSON.stringify(linesOf(latest)) !== JSON.stringify(linesOf(edited)))
    say('The estimate has been changed since, so tell me which line to change.');
  const earlier =
    revision && revision > 1
      ? await revisionOf(workOrderNumber, revision - 1, exchange)
      : undefined;
  return { before: linesOf(earlier), after: linesOf(edited) };
}

function addedAgain(
  workOrder: string,
  { job, kind, description, quantity, unitPriceCents, unitCostCents, condition }: Line,
): ToolRequest {
  const amount = kind === 'labor' ? { hours: quantity } : { quantity };
  const cost = { unitCostCents: unitCostCents ?? undefined, condition: condition ?? undefined };
  return call('add_estimate_line', {
    workOrder,
    job,
    kind,
    description,
    unitPriceCents,
    ...amount,
    ...cost,
  });
}

/** What leads from an edited estimate back to the revision before it. */
export async function undoEdit(edited: Estimate, exchange: Exchange): Promise<ToolRequest[]> {
  const workOrder = edited.workOrderNumber;
  const { before, after } = await linesAround(edited, exchange);
  const same = (lines: Line[], { id }: Line): Line | undefined =>
    lines.find((line) => line.id === id);
  const added = after.filter((line) => !same(before, line));
  const gone = before.filter(
    (line) => !same(after, line) || same(after, line)?.supplierSku !== line.supplierSku,
  );

  const offer = gone.find(({ supplierSku }) => supplierSku);
  if (offer) {
    const laborHours = before.find(
      ({ job, kind }) => job === offer.job && kind === 'labor',
    )?.quantity;
    return [
      call('create_estimate', {
        workOrder,
        supplierSku: offer.supplierSku ?? undefined,
        quantity: offer.quantity,
        laborHours,
      }),
    ];
  }
  const [first] = added;
  if (first && added.length > 1 && !before.some(({ job }) => job === first.job))
    return [call('remove_estimate_line', { workOrder, job: first.job })];

  const changed = before.flatMap((old) => {
    const { quantity, unitPriceCents } = same(after, old) ?? old;
    const figures = {
      quantity: quantity === old.quantity ? undefined : old.quantity,
      unitPriceCents: unitPriceCents === old.unitPriceCents ? undefined : old.unitPriceCents,
    };
    return (figures.quantity ?? figures.unitPriceCents) === undefined
      ? []
      : call('update_estimate_line', { workOrder, line: old.id, ...figures });
  });
  return [
    ...added.map(({ id }) => call('remove_estimate_line', { workOrder, line: id })),
    ...changed,
    ...gone.map((line) => addedAgain(workOrder, line)),
  ];
}
