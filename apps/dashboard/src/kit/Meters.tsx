import type { ReactNode } from 'react';

/** A few figures, each with a bar in proportion to the largest. */
export function Meters({ rows }: { rows: { name: string; value: number }[] }): ReactNode {
  const largest = Math.max(1, ...rows.map(({ value }) => value));
  return (
    <dl className="meters box">
      {rows.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <span className="meter" style={{ width: `${(85 * value) / largest}%` }} />
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
