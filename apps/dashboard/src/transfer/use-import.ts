import { useRef, useState } from 'react';
import {
  type ImportOptions,
  type ImportProgress,
  type ImportReport,
  sendImport,
  withoutFlags,
} from './send-import.js';

interface ImportState {
  file?: File;
  options: ImportOptions;
  report?: ImportReport;
  error?: Error;
  working?: 'Checking' | 'Importing';
  progress?: ImportProgress;
}

interface Importer extends ImportState {
  choose: (file: File | undefined, kind: string) => void;
  change: (options: Partial<ImportOptions>) => void;
  store: () => void;
}

/** The file stays in the page, and each change previews it afresh. */
export function useImport(firstKind: string): Importer {
  const [state, setState] = useState<ImportState>({ options: { kind: firstKind, columns: {} } });
  const latest = useRef<AbortController>(undefined);

  const send = (next: ImportState, working: ImportState['working']): void => {
    latest.current?.abort();
    if (!next.file) return setState(next);
    const { signal } = (latest.current = new AbortController());
    const show = (news: Partial<ImportState>): void => {
      if (!signal.aborted) setState({ ...next, ...news });
    };

    show({ working });
    sendImport(
      next.file,
      next.options,
      (progress) => show({ working, progress }),
      working === 'Checking' ? signal : undefined,
    ).then(
      (report) => show({ report }),
      ({ message }: Error) => show({ report: undefined, error: new Error(withoutFlags(message)) }),
    );
  };

  const { file, options, report } = state;
  return {
    ...state,
    choose: (chosen, kind) => send({ file: chosen, options: { kind, columns: {} } }, 'Checking'),
    change: (changes) => send({ file, report, options: { ...options, ...changes } }, 'Checking'),
    store: () => send({ file, report, options }, 'Importing'),
  };
}
