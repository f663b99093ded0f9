import { Alert } from '@mantine/core';
import { type ReactNode, useEffect, useRef } from 'react';
import classes from './console.module.css';
import type { Conversation } from './use-conversation.js';

export function Transcript({
  conversation,
  name,
}: {
  conversation: Conversation;
  name: string;
}): ReactNode {
  const { turns, asking, failure } = conversation;
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [turns, asking, failure]);

  return (
    <div ref={log} role="log" aria-label="Conversation" tabIndex={0} className={classes.transcript}>
      {turns.length === 0 && !asking && (
        <p className={classes.greeting}>What do you need, {name.split(' ')[0]}?</p>
      )}
      {turns.map((turn, at) => (
        <article
          key={at}
          className={classes.turn}
          data-latest={at === turns.length - 1 || undefined}
        >
          <p className={classes.said}>{turn.text}</p>
          <p className={classes.reply}>{turn.speech}</p>
        </article>
      ))}
      {asking && <p className={classes.said}>{asking}</p>}
      {failure && <Alert color="red">{failure}</Alert>}
    </div>
  );
}
