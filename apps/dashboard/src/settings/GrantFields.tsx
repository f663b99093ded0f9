import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Enum } from '../api/graphql.js';
import { now } from '../api/viewer.js';
import { Choice, Field, Row } from '../kit/fields.js';
import { date, label } from '../kit/format.js';
import { instantOf } from '../kit/shop-time.js';

type Role = Enum<'Role'>;

interface Grant {
  role: Role;
  endsAt: string | null;
}

interface Props {
  name: string;
  grants: Grant[];
}

export const ROLES: Role[] = ['technician', 'service_advisor', 'manager', 'administrator'];

export function endOfDay(day: string): string {
  return instantOf(`${day}T23:59:59`);
}

function endOf({ endsAt }: Grant): number {
  return endsAt ? Date.parse(endsAt) : Infinity;
}

function sayEnd({ endsAt }: Grant): string {
  return endsAt ? `until ${date(endsAt)}` : 'with no end date';
}

function sayChange(name: string, held: Grant | undefined, wanted: Grant): string {
  const role = label(wanted.role);
  if (!held) return `${name} gains the role ${role}, ${sayEnd(wanted)}.`;
  const present = `${name} already has the role ${role}, ${sayEnd(held)}.`;
  if (endOf(wanted) === endOf(held)) return `${present} Nothing will change.`;
  const verb = endOf(wanted) < endOf(held) ? 'shortens' : 'extends';
  const ending = wanted.endsAt ? `end on ${date(wanted.endsAt)}` : 'have no end date';
  return `${present} This ${verb} it: it will ${ending}.`;
}

/** Granting a role that someone holds replaces its end date, so this says what will change. */
export function GrantFields({ name, grants }: Props): ReactNode {
  const [role, setRole] = useState<Role>('technician');
  const [lastDay, setLastDay] = useState('');
  // A date box passes through years such as 0002 and 20277 as it is typed in.
  const wanted = { role, endsAt: /^2\d{3}-/.test(lastDay) ? endOfDay(lastDay) : null };
  const held = grants.find((grant) => grant.role === role && endOf(grant) > now().getTime());
  const shortens = held && endOf(wanted) < endOf(held);
  return (
    <>
      <Row>
        <Choice
          name="role"
          label="Role"
          options={ROLES}
          onChange={({ target }) => setRole(target.value as Role)}
        />
        <Field
          name="lastDay"
          label="Last day"
          type="date"
          onChange={({ target }) => setLastDay(target.value)}
        />
      </Row>
      <Text role="status" size="sm" className={shortens ? 'caution' : undefined}>
        {sayChange(name, held, wanted)}
      </Text>
    </>
  );
}
