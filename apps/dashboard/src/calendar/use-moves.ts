import { useState } from 'react';
import { write } from '../api/client.js';
import { complain } from '../kit/Action.js';
import { type Appointment, Move } from './appointment-fields.js';
import type { Slot } from './SlotFields.js';

type Place = Slot & { technicianId: string | null };

interface Moves {
  placeOf: (appointment: Appointment) => Place;
  move: (appointment: Appointment, to: Place) => Promise<void>;
}

/** A dragged booking stays where it was dropped until the server answers. A refusal puts it back. */
export function useMoves(): Moves {
  // Held by identity, so it lapses by itself once the schedule has been read again.
  const [dropped, setDropped] = useState<{ appointment: Appointment; to: Place }>();

  const placeOf = (appointment: Appointment): Place => {
    if (dropped?.appointment === appointment) return dropped.to;
    const { start, end, bay, technician } = appointment;
    return { start, end, bayId: bay.id, technicianId: technician?.id ?? null };
  };
  const move = async (appointment: Appointment, to: Place): Promise<void> => {
    setDropped({ appointment, to });
    try {
      await write(Move, { id: appointment.id, input: to });
    } catch (error) {
      setDropped(undefined);
      complain(error as Error, `The ${appointment.assetName} stays where it was`);
    }
  };
  return { placeOf, move };
}
