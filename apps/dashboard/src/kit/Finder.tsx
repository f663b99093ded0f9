import { Combobox, TextInput, useCombobox } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

export interface Found {
  key: string;
  title: string;
  detail?: string;
  choose: () => void;
}

interface FinderProps {
  label: string;
  placeholder: string;
  text: string;
  onText: (text: string) => void;
  found: Found[];
  /** While true, `found` may belong to earlier text. */
  searching: boolean;
  error?: Error;
  autoFocus?: boolean;
}

/** A search with its results beneath. Enter takes the first, and waits for it if need be. */
export function Finder({
  label,
  placeholder,
  text,
  onText,
  found,
  searching,
  error,
  autoFocus,
}: FinderProps): ReactNode {
  const combobox = useCombobox();
  const wantsFirst = useRef(false);
  const settle = useEffectEvent(() => {
    if (wantsFirst.current) found[0]?.choose();
    else combobox.selectFirstOption();
    wantsFirst.current = false;
  });
  useEffect(() => {
    if (!searching) settle();
  }, [searching, text]);

  return (
    <Combobox
      store={combobox}
      shadow="md"
      onOptionSubmit={(key) => found.find((item) => item.key === key)?.choose()}
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          label={label}
          placeholder={placeholder}
          maxLength={200}
          leftSection={<IconSearch size={14} />}
          autoFocus={autoFocus}
          value={text}
          error={error?.message}
          onChange={({ target }) => {
            onText(target.value);
            combobox.resetSelectedOption();
            if (target.value.trim()) combobox.openDropdown();
            else combobox.closeDropdown();
          }}
          onBlur={() => combobox.closeDropdown()}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            wantsFirst.current = searching;
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={label}>
          {found.map(({ key, title, detail }) => (
            <Combobox.Option key={key} value={key}>
              <span className="hit">
                <span>{title}</span>
                <span className="dim clipped">{detail}</span>
              </span>
            </Combobox.Option>
          ))}
          {found.length === 0 && (
            <Combobox.Empty>{searching ? 'Searching…' : 'Nothing matches that'}</Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
