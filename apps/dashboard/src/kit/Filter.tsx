import type { ReactNode } from 'react';
import { Choice } from './fields.js';
import { useUrlState } from './url-state.js';

interface FilterProps {
  /** Its parameter in the address. */
  name: string;
  label: string;
  /** What the list holds when nothing is chosen. */
  none: string;
  options: readonly (string | { id: string; name: string })[];
}

export function Filter({ name, label, ...choices }: FilterProps): ReactNode {
  const [parameters, change] = useUrlState();
  return (
    <Choice
      size="xs"
      aria-label={label}
      value={parameters[name] ?? ''}
      onChange={({ target }) => change({ [name]: target.value, cursor: undefined })}
      {...choices}
    />
  );
}
