import { Alert, Button, Group } from '@mantine/core';
import { type ReactNode, useEffect, useRef } from 'react';
import { awaitsYesOrNo } from './assistant-client.js';
import classes from './assistant.module.css';
import type { Conversation } from './use-conversation.js';

interface Props {
  conversation: Conversation;
  name: string;
  compact?: boolean;
  /** False once what was read back can no longer be answered. */
  takesAnswers?: boolean;
}

export function Transcript({
  conversation,
  name,
  compact = false,
  takesAnswers = true,
}: Props): ReactNode {
  const { turns, asking, failure } = conversation;
  const latest = turns.at(-1);
  const isAsking = takesAnswers && asking === undefined && latest && awaitsYesOrNo(latest);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [turns, asking, failure]);

  return (
    <div
      ref={log}
      role="log"
      aria-label="Conversation"
      tabIndex={0}
      className={classes.transcript}
      data-compact={compact || undefined}
    >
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
      {isAsking && (
        <Group role="group" aria-label="Answer" gap="xs" grow maw={420}>
          {['Yes', 'No'].map((answer) => (
            <Button
              key={answer}
              size={compact ? 'sm' : 'xl'}
              variant={answer === 'Yes' ? 'filled' : 'default'}
              onClick={() => void conversation.say(answer)}
            >
              {answer}
            </Button>
          ))}
        </Group>
      )}
      {asking && <p className={classes.said}>{asking}</p>}
      {failure && <Alert color="red">{failure}</Alert>}
    </div>
  );
}
