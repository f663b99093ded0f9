import { type ReactNode, useState } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { can } from '../api/viewer.js';
import { RowAction } from '../kit/Action.js';
import { joined, label, money } from '../kit/format.js';
import { Section } from '../kit/layout.js';
import { Tag } from '../kit/Tag.js';
import { type Editing, type Line, LineForm } from './LineForm.js';
import type { Job, JobProps } from './use-job.js';

const RemoveLine = graphql(`
  mutation RemoveLine($input: RemoveEstimateLineInput!) {
    removeEstimateLine(input: $input) {
      revision
    }
  }
`);

export function Estimate({ job }: JobProps): ReactNode {
  const [editing, setEditing] = useState<Editing>();
  const { estimate, approval } = job;
  const mayEdit = can('estimates:write') && !job.closedAt;
  const revision = estimate?.revision ?? 0;

  const actionsOf = (line: Line): ReactNode =>
    mayEdit && (
      <>
        <RowAction
          aria-label={`Edit ${line.description}`}
          run={() => setEditing({ line, revision })}
        >
          Edit
        </RowAction>
        <RowAction
          aria-label={`Remove ${line.description}`}
          run={() =>
            write(RemoveLine, {
              input: { workOrderId: job.id, lineId: line.id, expectedRevision: revision },
            })
          }
        >
          Remove
        </RowAction>
      </>
    );

  return (
    <Section title="Estimate" hint={estimate && `Revision ${revision}`}>
      {estimate && estimate.jobs.length > 0 ? (
        <div className="box estimate">
          <table>
            <thead>
              <tr>
                <th>Item</th>
                <th className="figure extra">Qty</th>
                <th className="figure extra">Price</th>
                <th className="figure">Amount</th>
                <td />
              </tr>
            </thead>
            {estimate.jobs.map(({ id, name, amountCents, lines }) => {
              const consent = approval.jobs.find((asked) => asked.id === id)?.consent;
              return (
                <tbody key={id}>
                  <tr className="estimate-job">
                    <th scope="rowgroup">
                      {name}&ensp;
                      {consent && consent !== 'not_requested' && <Tag state={consent} />}
                    </th>
                    <td className="extra" colSpan={2} />
                    <td className="figure">{money(amountCents)}</td>
                    <td />
                  </tr>
                  {lines.map((line) => (
                    <tr key={line.id} data-selected={line.id === editing?.line.id || undefined}>
                      <td className="prose">
                        {line.description}&ensp;<span className="dim">{detailOf(line)}</span>
                      </td>
                      <td className="figure extra">{quantityOf(line)}</td>
                      <td className="figure extra">{money(line.unitPriceCents)}</td>
                      <td className="figure">
                        {line.kind === 'discount' && '−'}
                        {money(line.amountCents)}
                      </td>
                      <td className="line-actions">{actionsOf(line)}</td>
                    </tr>
                  ))}
                </tbody>
              );
            })}
            <Totals estimate={estimate} />
          </table>
        </div>
      ) : (
        !mayEdit && <p className="nothing">This job has no estimate.</p>
      )}
      {mayEdit && <LineForm job={job} editing={editing} onDone={() => setEditing(undefined)} />}
    </Section>
  );
}

export function quantityOf({ kind, quantity }: Pick<Line, 'kind' | 'quantity'>): string {
  return kind === 'labor' ? `${quantity} h` : String(quantity);
}

function detailOf({ kind, condition, supplierSku, unitCostCents, shippingCents }: Line): string {
  return joined(
    label(condition ?? kind),
    supplierSku,
    unitCostCents !== null && `cost ${money(unitCostCents)}`,
    shippingCents > 0 && `shipping ${money(shippingCents)}`,
  );
}

function Totals({ estimate }: { estimate: NonNullable<Job['estimate']> }): ReactNode {
  const rows = Object.entries({
    Parts: estimate.partsCents,
    Labor: estimate.laborCents,
    Sublet: estimate.subletCents,
    Discount: estimate.discountCents,
    'Fees, shipping and supplies': estimate.feesCents,
    Tax: estimate.taxCents,
    Total: estimate.totalCents,
  }).filter(([name, cents]) => cents !== 0 || name === 'Total');
  return (
    <tfoot>
      {rows.map(([name, cents]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td className="extra" colSpan={2} />
          <td className="figure">
            {name === 'Discount' && '−'}
            {money(cents)}
          </td>
          <td />
        </tr>
      ))}
    </tfoot>
  );
}
