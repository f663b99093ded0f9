import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useStaff } from '../api/staff.js';
import { can } from '../api/viewer.js';
import { complain } from '../kit/Action.js';
import { Choice } from '../kit/fields.js';
import { dayAndTime, distance, joined, label, money, phone, vehicle } from '../kit/format.js';
import { Facts, Section } from '../kit/layout.js';
import type { JobProps } from './use-job.js';

const Assign = graphql(`
  mutation Assign($input: AssignWorkOrderInput!) {
    assignWorkOrder(input: $input) {
      id
    }
  }
`);

export function JobFacts({ job }: JobProps): ReactNode {
  const { customer, asset, estimate } = job;
  const odometer = job.odometer ?? asset.odometer;
  return (
    <aside className="job-facts" aria-label="Details">
      <Section title="Customer">
        <Facts
          of={{
            Name: can('customers:read') ? (
              <Link to={`/customers/${customer.id}`} className="link">
                {customer.name}
              </Link>
            ) : (
              customer.name
            ),
            Phone: customer.phone && <a href={`tel:${customer.phone}`}>{phone(customer.phone)}</a>,
            Email: customer.email,
          }}
        />
      </Section>
      <Section title="Vehicle">
        <Facts
          of={{
            Model: joined(vehicle(asset), asset.trim),
            Engine: asset.engine,
            Color: asset.color && label(asset.color),
            Plate: asset.plate,
            VIN: asset.vin,
            'Model no.': asset.modelNumber,
            Odometer: odometer !== null && distance(odometer),
          }}
        />
      </Section>
      <Section title="Job">
        <Facts
          of={{
            Technician:
              can('work-orders:manage') && !job.closedAt ? (
                <Assignee job={job} />
              ) : (
                (job.technician?.name ?? 'Nobody')
              ),
            Opened: dayAndTime(job.createdAt),
            Closed: job.closedAt && dayAndTime(job.closedAt),
            Reason: job.cancelReason,
            Estimate: estimate && money(estimate.totalCents),
            Approved: job.approval.approvedTotalCents > 0 && money(job.approval.approvedTotalCents),
          }}
        />
      </Section>
    </aside>
  );
}

function Assignee({ job: { id, technician } }: JobProps): ReactNode {
  const others = useStaff().filter((person) => person.id !== technician?.id);
  const assign = (technicianId: string): void =>
    void write(Assign, { input: { workOrderId: id, technicianId: technicianId || null } }).catch(
      complain,
    );
  return (
    <Choice
      size="xs"
      my={-5}
      aria-label="Technician"
      none="Nobody"
      options={technician ? [technician, ...others] : others}
      value={technician?.id ?? ''}
      onChange={({ target }) => assign(target.value)}
    />
  );
}
