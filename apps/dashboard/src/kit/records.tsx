import { Button, CloseButton } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { can } from '../api/viewer.js';
import { Page } from './layout.js';
import { usePathParts } from './url-state.js';

interface RecordsProps {
  title: string;
  path: string;
  toolbar?: ReactNode;
  list: (selectedId?: string) => ReactNode;
  panel: (id: string) => ReactNode;
  /** The form at `path/new`. It is given a way to show the record that it made. */
  add?: {
    title: string;
    permission: string;
    form: (show: (id: string) => Promise<void>) => ReactNode;
  };
}

/** A list at `path`, with the record at `path/id` in a panel beside it. */
export function Records({ title, path, toolbar, list, panel, add }: RecordsProps): ReactNode {
  const { id } = usePathParts();
  const navigate = useNavigate();
  const mayAdd = add && can(add.permission);
  const adder = mayAdd && (
    <Button component={Link} to={`${path}/new`} size="xs" leftSection={<IconPlus size={14} />}>
      {add.title}
    </Button>
  );
  const show = (made: string): Promise<void> => navigate({ to: `${path}/${made}` });
  const content = id === 'new' ? mayAdd && add.form(show) : id && panel(id);

  return (
    <Page title={title} actions={adder} toolbar={toolbar}>
      <div className="scroll">{list(id)}</div>
      {content && (
        <aside key={id} className="side-panel" aria-label="Details">
          <CloseButton
            className="panel-close"
            size="sm"
            aria-label="Close the details"
            onClick={() => void navigate({ to: path, search: true })}
          />
          {content}
        </aside>
      )}
    </Page>
  );
}

/** A row's link to its panel. It keeps the list's search and page. */
export function RecordLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} search className="row-link strong">
      {children}
    </Link>
  );
}
