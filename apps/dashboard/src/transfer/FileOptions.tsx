import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { viewer } from '../api/viewer.js';
import type { ImportOptions, ImportReport } from './send-import.js';

const LOCALES = [
  { value: 'en-US', label: '12/31/2027 and 1,234.50' },
  { value: 'en-GB', label: '31/12/2027 and 1,234.50' },
  { value: 'de-DE', label: '31.12.2027 and 1.234,50' },
];

const ENCODINGS = [
  { value: '', label: 'UTF-8' },
  { value: 'windows-1252', label: 'Windows, Western' },
  { value: 'windows-1250', label: 'Windows, Central European' },
  { value: 'utf-16le', label: 'UTF-16 (Unicode text)' },
  { value: 'macintosh', label: 'Mac Roman' },
];

interface FileOptionsProps {
  options: ImportOptions;
  report?: ImportReport;
  change: (options: Partial<ImportOptions>) => void;
}

export function FileOptions({ options, report, change }: FileOptionsProps): ReactNode {
  const locales = [{ value: '', label: `As the shop’s (${viewer().shop.locale})` }, ...LOCALES];
  const nameSupplier = (supplier: string): void => {
    if (supplier !== (options.supplier ?? '')) change({ supplier });
  };

  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <NativeSelect
        label="Dates and numbers"
        data={locales}
        value={options.locale ?? ''}
        onChange={({ target }) => change({ locale: target.value })}
      />
      {report?.sheet ? (
        <NativeSelect
          label="Sheet"
          data={report.sheets}
          value={options.sheet ?? report.sheet}
          onChange={({ target }) => change({ sheet: target.value, columns: {} })}
        />
      ) : (
        <NativeSelect
          label="Encoding"
          data={ENCODINGS}
          value={options.encoding ?? ''}
          onChange={({ target }) => change({ encoding: target.value, columns: {} })}
        />
      )}
      {options.kind === 'price-lists' && (
        <TextInput
          label="Supplier, for rows that name none"
          maxLength={200}
          onBlur={({ target }) => nameSupplier(target.value.trim())}
        />
      )}
    </SimpleGrid>
  );
}
