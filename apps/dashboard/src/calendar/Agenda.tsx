import type { ReactNode } from 'react';
import { can } from '../api/viewer.js';
import { Action } from '../kit/Action.js';
import { dayAndTime, joined, time } from '../kit/format.js';
import { Column, Item, Items } from '../kit/layout.js';
import { moveAppointment } from './appointment-dialogs.js';
import type { Appointment } from './appointment-fields.js';

/** The calendar as a list, where there is no room to drag. */
export function Agenda({ appointments }: { appointments: Appointment[] }): ReactNode {
  return (
    <Column>
      <Items empty="Nothing is booked.">
        {appointments.map((appointment) => {
          const { id, start, end, bay, technician, assetName, workOrderNumber } = appointment;
          return (
            <Item
              key={id}
              title={
                <span className="strong">
                  {workOrderNumber} {assetName}
                </span>
              }
              detail={`${dayAndTime(start)} to ${time(end)}\n${joined(bay.name, technician?.name)}`}
            >
              {can('schedule:write') && (
                <Action run={() => moveAppointment(appointment)}>Move</Action>
              )}
            </Item>
          );
        })}
      </Items>
    </Column>
  );
}
