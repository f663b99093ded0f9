import type { ReactNode } from 'react';
import { Field } from '../kit/fields.js';
import { DAY, inShop, wallClock } from '../kit/shop-time.js';
import { useUrlState } from '../kit/url-state.js';

const USUAL_DAYS = 30;

/** Dates in the shop's zone, both included. By default the last thirty days. */
export function usePeriod(): { from: string; to: string } {
  const [{ from, to }] = useUrlState();
  return {
    from: from ?? wallClock(inShop().minus({ days: USUAL_DAYS - 1 }), DAY),
    to: to ?? wallClock(inShop(), DAY),
  };
}

/** Keeps a date in the address, once its year has been typed in full. */
export function DateParameter({
  name,
  label,
  value,
}: {
  name: string;
  label: string;
  value: string;
}): ReactNode {
  const [, change] = useUrlState();
  return (
    <Field
      size="xs"
      type="date"
      name={name}
      aria-label={label}
      initial={value}
      onChange={({ target }) =>
        /^2\d{3}-/.test(target.value) && change({ [name]: target.value, cursor: undefined })
      }
    />
  );
}

export function PeriodFields(): ReactNode {
  const { from, to } = usePeriod();
  return (
    <>
      <DateParameter name="from" label="From" value={from} />
      <DateParameter name="to" label="To" value={to} />
    </>
  );
}
