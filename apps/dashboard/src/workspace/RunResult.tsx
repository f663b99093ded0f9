import type { ReactNode } from 'react';
import { count, joined, label } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Tag } from '../kit/Tag.js';
import { Urgency } from '../tasks/Urgency.js';
import type { Run } from './operations.js';

export type Result = NonNullable<Run['result']>;

/** Each part of a result as rows, so that two results can be set side by side. */
export const RESULT_PARTS: { title: string; rows: (result: Result) => ReactNode[] }[] = [
  {
    title: 'Findings',
    rows: ({ findings }) => findings.map((finding, place) => <Item key={place} title={finding} />),
  },
  {
    title: 'Ranked',
    rows: ({ rankedItems }) =>
      rankedItems.map((item, place) => (
        <Item
          key={place}
          title={item.title}
          detail={joined(
            ...item.factors.map(
              ({ points, reason }) => points > 0 && `${label(reason)} (${points})`,
            ),
          )}
        >
          <Urgency of={item} />
        </Item>
      )),
  },
  {
    title: 'Points',
    rows: ({ points }) =>
      points.map(({ text, source, url }, place) => (
        <Item
          key={place}
          title={text}
          detail={
            url ? (
              <a href={url} target="_blank" rel="noreferrer" className="link">
                {source}
              </a>
            ) : (
              source
            )
          }
        />
      )),
  },
  {
    title: 'Sources',
    rows: ({ sources }) =>
      sources.map(({ name, ok, status, milliseconds, bytes, redirects, problem }, place) => (
        <Item
          key={place}
          title={name}
          detail={joined(
            problem && label(problem),
            status && `HTTP ${status}`,
            `${count(milliseconds)} ms`,
            bytes !== null && `${count(bytes)} bytes`,
            redirects.length > 0 && `Redirected to ${redirects.join(', then ')}`,
          )}
        >
          <Tag state={ok ? 'good' : 'failed'}>{ok ? 'Read' : 'Failed'}</Tag>
        </Item>
      )),
  },
];

export function RunResult({ result }: { result: Result }): ReactNode {
  return RESULT_PARTS.map(
    ({ title, rows }) =>
      rows(result).length > 0 && (
        <Section key={title} title={title}>
          <Items>{rows(result)}</Items>
        </Section>
      ),
  );
}
