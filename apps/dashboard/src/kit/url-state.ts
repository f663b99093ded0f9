import { useNavigate, useSearch } from '@tanstack/react-router';

type Parameters = Record<string, string | undefined>;

/** The query string, and a way to change some of it. An empty value leaves the address. */
export function useUrlState(): [Parameters, (changes: Parameters) => void] {
  const parameters = useSearch({ strict: false }) as Parameters;
  const navigate = useNavigate();
  const change = (changes: Parameters): void =>
    void navigate({
      to: '.',
      replace: true,
      search: (before: Parameters) => ({ ...before, ...changes }),
    });
  return [parameters, change];
}
