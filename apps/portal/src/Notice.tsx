import { type ReactNode, useEffect, useRef } from 'react';
import type { Safety } from '../../ui/customer-results.js';
import type { Spoken } from './customer.js';

/** What a tool just said. It takes the focus, since the form that asked may be far down the page. */
export function Notice({ answer }: { answer?: Spoken<{ safety?: Safety }> }): ReactNode {
  const notice = useRef<HTMLParagraphElement>(null);
  useEffect(() => notice.current?.focus(), [answer]);
  if (!answer) return null;

  const isAlarm = answer.data.safety !== undefined;
  return (
    <p
      ref={notice}
      tabIndex={-1}
      role={isAlarm ? 'alert' : 'status'}
      className={isAlarm ? 'panel alarm' : 'panel strong'}
    >
      {answer.speech}
    </p>
  );
}
