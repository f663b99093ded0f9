import { useNavigate, useParams, useSearch } from '@tanstack/react-router';

type Parameters = Record<string, string | undefined>;

/** The named parts of the path, such as `id` in /customers/$id. */
export function usePathParts(): Parameters {
  return useParams({ strict: false });
}

/** The query string, and a way to change some of it. An empty value leaves the address. */
export function useUrlState(): [Parameters, (changes: Parameters) => void] {
  const parameters: Parameters = useSearch({ strict: false });
  const navigate = useNavigate();
  const change = (changes: Parameters): void =>
    void navigate({
      to: '.',
      replace: true,
      search: (before: Parameters) => ({ ...before, ...changes }),
    });
  return [parameters, change];
}
