import { Text } from '@mantine/core';
import type { DateTime } from 'luxon';
import { type ReactNode, useState } from 'react';
import { onTopics, useData } from '../api/use-data.js';
import { viewer } from '../api/viewer.js';
import { Choice, Field, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { time } from '../kit/format.js';
import { DAY, inShop, instantOf, wallClock } from '../kit/shop-time.js';
import { Loaded } from '../kit/states.js';
import { type Appointment, Schedule } from './appointment-fields.js';

export interface Slot {
  bayId: string;
  start: string;
  end: string;
}

const USUAL_HOURS = 2;

function nextOpening(): DateTime {
  const tomorrow = inShop().plus({ days: 1 }).startOf('day');
  for (let days = 0; days < 7; days += 1) {
    const day = tomorrow.plus({ days });
    const hours = viewer().shop.openingHours.find(({ weekday }) => weekday === day.weekday);
    if (hours && !viewer().shop.closedDays.includes(wallClock(day, DAY)))
      return inShop(`${wallClock(day, DAY)}T${hours.opens}`);
  }
  return tomorrow;
}

/** A bay and a time in the shop's zone, with what that bay already holds that day. */
export function SlotFields({ of }: { of?: Appointment }): ReactNode {
  const start = of ? inShop(of.start) : nextOpening();
  const end = of ? inShop(of.end) : start.plus({ hours: USUAL_HOURS });
  const [day, setDay] = useState(wallClock(start, DAY));
  const [picked, setPicked] = useState(of?.bay.id);
  const schedule = useData(
    Schedule,
    { from: instantOf(`${day}T00:00`), to: instantOf(`${day}T23:59`) },
    onTopics('appointment', 'bay'),
  );

  return (
    <Loaded from={schedule}>
      {({ bays: all, schedule: booked }) => {
        const bays = all.filter(({ active }) => active);
        if (bays.length === 0)
          return (
            <p className="nothing">
              The shop has no bay yet. An administrator adds them under Settings.
            </p>
          );
        const bayId = picked ?? bays[0]?.id;
        const taken = booked
          .filter(({ id, bay }) => bay.id === bayId && id !== of?.id)
          .map((other) => `${time(other.start)} to ${time(other.end)}`);
        return (
          <>
            <Row>
              <Choice
                name="bay"
                label="Bay"
                options={bays}
                value={bayId}
                autoFocus
                onChange={({ target }) => setPicked(target.value)}
              />
              <Field
                name="day"
                label="Day"
                type="date"
                required
                initial={day}
                onChange={({ target }) => /^2\d{3}-/.test(target.value) && setDay(target.value)}
              />
            </Row>
            <Row>
              <Field
                name="from"
                label="From"
                type="time"
                required
                initial={wallClock(start, 'HH:mm')}
              />
              <Field
                name="until"
                label="Until"
                type="time"
                required
                initial={wallClock(end, 'HH:mm')}
              />
            </Row>
            <Text size="sm" c="dimmed">
              {taken.length > 0
                ? `That day it is taken ${taken.join(', ')}.`
                : 'Nothing else is in that bay that day.'}
            </Text>
          </>
        );
      }}
    </Loaded>
  );
}

export function slotFrom(values: FormValues): Slot {
  if (!values.text('bay')) throw new Error('Choose a bay.');
  const at = (name: string): string => instantOf(`${values.text('day')}T${values.text(name)}`);
  return { bayId: values.text('bay'), start: at('from'), end: at('until') };
}
