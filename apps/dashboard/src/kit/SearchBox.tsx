import { TextInput } from '@mantine/core';
import { useDebouncedCallback, useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useUrlState } from './url-state.js';

/** Keeps what is typed in the address, as `q`. The slash key reaches it. */
export function SearchBox({ label }: { label: string }): ReactNode {
  const [{ q = '' }, change] = useUrlState();
  const input = useRef<HTMLInputElement>(null);
  const search = useDebouncedCallback(
    (text: string) => change({ q: text, cursor: undefined }),
    150,
  );
  useHotkeys([['/', () => input.current?.focus(), { usePhysicalKeys: false }]]);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = q;
  }, [q]);

  return (
    <TextInput
      ref={input}
      type="search"
      size="xs"
      className="search-box"
      maxLength={200}
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={14} />}
      onChange={(event) => search(event.currentTarget.value)}
    />
  );
}
