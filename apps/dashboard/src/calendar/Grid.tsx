import { ResourcesDayView, ResourcesWeekView, type ScheduleEventData } from '@mantine/schedule';
import '@mantine/schedule/styles.css';
import type { DateTime } from 'luxon';
import { type ReactNode, useRef } from 'react';
import { useStaff } from '../api/staff.js';
import { can, viewer } from '../api/viewer.js';
import { DAY, inShop, instantOf, wallClock } from '../kit/shop-time.js';
import { moveAppointment } from './appointment-dialogs.js';
import type { Appointment } from './appointment-fields.js';
import './calendar.css';
import { useMoves } from './use-moves.js';

interface GridProps {
  day: DateTime;
  span: 'day' | 'week';
  rows: 'bays' | 'technicians';
  bays: { id: string; name: string; active: boolean }[];
  appointments: Appointment[];
}

interface Drop {
  eventId: string | number;
  newStart: string;
  newEnd: string;
  resourceId?: string | number;
}

const STRAIGHT_PX = 12;
const NOBODY = { id: 'nobody', name: 'Unassigned' };
// The grid knows no zones, so it is given the shop's wall-clock time.
const MOMENT = `${DAY} HH:mm:ss`;

/** The opening hours, widened to whole hours and to any booking that lies outside them. */
function hoursShown(appointments: Appointment[]): [first: number, last: number] {
  const times = [
    '08:00',
    '17:00',
    ...viewer().shop.openingHours.flatMap(({ opens, closes }) => [opens, closes]),
    ...appointments
      .flatMap(({ start, end }) => [start, end])
      .map((instant) => wallClock(inShop(instant), 'HH:mm')),
  ];
  const hours = times.map((text) => Number(text.slice(0, 2)) + Number(text.slice(3)) / 60);
  return [Math.floor(Math.min(...hours)), Math.ceil(Math.max(...hours))];
}

function asTime(hour: number): string {
  return hour >= 24 ? '23:59:59' : `${String(hour).padStart(2, '0')}:00:00`;
}

/** Shares the screen's width among the hours, down to a least width, and then scrolls. */
function hourWidth(hours: number, leastPx: number): string {
  return `max(${leastPx}px, (100cqw - var(--row-names) - 2px) / ${hours})`;
}

export function Grid({ day, span, rows, bays, appointments }: GridProps): ReactNode {
  const staff = useStaff();
  const { placeOf, move } = useMoves();
  const pointer = useRef({ grabbedAt: 0, droppedAt: 0 });
  const isUsed = (id: string): boolean =>
    appointments.some(({ bay, technician }) => bay.id === id || technician?.id === id);
  const resources =
    rows === 'bays'
      ? bays.filter(({ id, active }) => active || isUsed(id))
      : [...staff.filter(({ id, roles }) => roles.includes('technician') || isUsed(id)), NOBODY];

  const events = appointments.map((appointment): ScheduleEventData => {
    const { start, end, bayId, technicianId } = placeOf(appointment);
    return {
      id: appointment.id,
      title: `${appointment.workOrderNumber} ${appointment.assetName}`,
      start: wallClock(inShop(start), MOMENT),
      end: wallClock(inShop(end), MOMENT),
      color: appointment.status === 'held' ? 'gray' : 'accent',
      resourceId:
        rows === 'bays' ? bayId : (resources.find(({ id }) => id === technicianId) ?? NOBODY).id,
    };
  });
  const appointmentOf = (id: string | number): Appointment | undefined =>
    appointments.find((appointment) => appointment.id === id);

  const drop = ({ eventId, newStart, newEnd, resourceId }: Drop): void => {
    const appointment = appointmentOf(eventId);
    if (!appointment || !resourceId) return;
    const row = String(resourceId);
    const target =
      rows === 'bays' ? { bayId: row } : { technicianId: row === NOBODY.id ? null : row };
    // The grid starts a booking wherever the pointer is, but one dragged straight to another row keeps its time.
    const isStraight =
      Math.abs(pointer.current.droppedAt - pointer.current.grabbedAt) <= STRAIGHT_PX;
    const time = isStraight ? {} : { start: instantOf(newStart), end: instantOf(newEnd) };
    void move(appointment, { ...placeOf(appointment), ...target, ...time });
  };
  const open = ({ id }: ScheduleEventData): void => {
    const appointment = appointmentOf(id);
    if (appointment && can('schedule:write')) moveAppointment(appointment);
  };

  const [first, last] = hoursShown(appointments);
  const shared = {
    startTime: asTime(first),
    endTime: asTime(last),
    date: wallClock(day, DAY),
    events,
    resources: resources.map(({ id, name }) => ({ id, label: name })),
    labels: { resources: rows === 'bays' ? 'Bay' : 'Technician' },
    withHeader: false,
    withCurrentTimeBubble: false,
    rowHeight: span === 'day' ? 72 : 136,
    withEventsDragAndDrop: can('schedule:write'),
    eventDragInterval: 15,
    getCurrentTime: () => wallClock(inShop(), MOMENT),
    onEventDrop: drop,
    onEventClick: open,
  };
  const hourOf = (moment: string): string => inShop(moment).toLocaleString({ hour: 'numeric' });
  return (
    <div
      className="scroll calendar"
      data-span={span}
      onPointerDownCapture={({ clientX }) => (pointer.current.grabbedAt = clientX)}
      onDropCapture={({ clientX }) => (pointer.current.droppedAt = clientX)}
    >
      {span === 'day' ? (
        <ResourcesDayView
          {...shared}
          slotLabelFormat={hourOf}
          slotWidth={hourWidth(last - first, 56)}
        />
      ) : (
        <ResourcesWeekView {...shared} slotWidth={hourWidth(7 * (last - first), 8)} />
      )}
    </div>
  );
}
