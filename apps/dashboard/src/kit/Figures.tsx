import type { ReactNode } from 'react';

/** A few headline numbers. One without a value is left out. */
export function Figures({
  of,
}: {
  of: Record<string, string | false | null | undefined>;
}): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(of).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
