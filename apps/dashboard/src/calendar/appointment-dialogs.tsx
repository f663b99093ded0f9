import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useStaff } from '../api/staff.js';
import { openDialog } from '../kit/dialogs.js';
import { Choice } from '../kit/fields.js';
import { dayAndTime } from '../kit/format.js';
import { type Appointment, Move } from './appointment-fields.js';
import { SlotFields, slotFrom } from './SlotFields.js';

const Cancel = graphql(`
  mutation CancelAppointment($id: ID!) {
    cancelAppointment(id: $id) {
      id
    }
  }
`);

function TechnicianField({ of: { technician } }: { of: Appointment }): ReactNode {
  const others = useStaff().filter(({ id }) => id !== technician?.id);
  return (
    <Choice
      name="technician"
      label="Technician"
      none="Nobody"
      options={technician ? [technician, ...others] : others}
      defaultValue={technician?.id}
    />
  );
}

export function moveAppointment(appointment: Appointment): void {
  const { id, assetName, workOrderNumber } = appointment;
  openDialog({
    title: `Move the ${assetName}`,
    submit: 'Move',
    fields: (
      <>
        <SlotFields of={appointment} />
        <TechnicianField of={appointment} />
        <Link to={`/jobs/${workOrderNumber}`} className="link">
          Open work order {workOrderNumber}
        </Link>
      </>
    ),
    action: (values) =>
      write(Move, {
        id,
        input: { ...slotFrom(values), technicianId: values.optional('technician') },
      }),
  });
}

export function cancelAppointment({ id, bay, start, assetName }: Appointment): void {
  openDialog({
    title: 'Cancel this booking',
    lead: `The ${assetName} gives up ${bay.name}, ${dayAndTime(start)}. Any order stays as it is.`,
    submit: 'Cancel booking',
    danger: true,
    action: () => write(Cancel, { id }),
  });
}
