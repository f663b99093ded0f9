import type { ReactNode } from 'react';
import { label } from '../kit/format.js';
import { toneOf } from '../kit/Tag.js';
import './workspace.css';

interface GraphStep {
  number: number;
  title: string;
  status: string;
  dependsOn: number[];
}

interface StepGraphProps {
  steps: GraphStep[];
  selected?: number;
  onSelect?: (number: number) => void;
}

type Placed = GraphStep & { left: number; top: number };

const NODE = { width: 152, height: 70 };
const GAP = { across: 32, down: 10 };

/** Each step stands one column after the last that it needs, so a column runs in parallel. */
function place(steps: GraphStep[]): Placed[] {
  const columns: GraphStep[][] = [];
  for (const step of steps) {
    const needed = columns.findLastIndex((column) =>
      column.some(({ number }) => step.dependsOn.includes(number)),
    );
    (columns[needed + 1] ??= []).push(step);
  }
  const tallest = Math.max(...columns.map(({ length }) => length));
  return columns.flatMap((column, across) =>
    column.map((step, down) => ({
      ...step,
      left: across * (NODE.width + GAP.across),
      top: (down + (tallest - column.length) / 2) * (NODE.height + GAP.down),
    })),
  );
}

function curve(from: Placed, to: Placed): string {
  const [start, bend] = [from.left + NODE.width, to.left - GAP.across / 2];
  const [leaves, arrives] = [from.top + NODE.height / 2, to.top + NODE.height / 2];
  return `M${start} ${leaves} H${to.left - GAP.across} C${bend} ${leaves} ${bend} ${arrives} ${to.left} ${arrives}`;
}

export function StepGraph({ steps, selected, onSelect }: StepGraphProps): ReactNode {
  const placed = place(steps);
  const size = {
    width: Math.max(0, ...placed.map(({ left }) => left)) + NODE.width,
    height: Math.max(0, ...placed.map(({ top }) => top)) + NODE.height,
  };
  return (
    <div className="box graph" role="group" aria-label="Step graph" tabIndex={0}>
      <div style={size}>
        <svg {...size} aria-hidden>
          {placed.flatMap((step) =>
            placed
              .filter(({ number }) => step.dependsOn.includes(number))
              .map((needed) => (
                <path key={`${needed.number} ${step.number}`} d={curve(needed, step)} />
              )),
          )}
        </svg>
        {placed.map(({ number, title, status, left, top }) => (
          <button
            key={number}
            type="button"
            className="graph-step"
            style={{ ...NODE, left, top }}
            data-tone={toneOf(status)}
            disabled={!onSelect}
            aria-pressed={number === selected}
            onClick={() => onSelect?.(number)}
          >
            <span className="graph-title">
              <span className="dim">{number}</span> {title}
            </span>
            <span className="graph-status dim">
              <span className="dot" />
              {label(status)}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
