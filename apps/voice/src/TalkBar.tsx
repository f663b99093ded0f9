import { ActionIcon, Switch, TextInput } from '@mantine/core';
import {
  IconArrowUp,
  IconDots,
  IconMicrophone,
  IconMicrophoneOff,
  IconVolume,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import classes from './console.module.css';
import type { Listening } from './speech/use-listening.js';

export type Activity = 'ready' | 'waiting' | 'listening' | 'thinking' | 'speaking';

const SIGNS: Record<Activity, { label: string; icon: typeof IconDots }> = {
  ready: { label: 'Ready', icon: IconMicrophone },
  waiting: { label: 'Say “Bayline”', icon: IconMicrophone },
  listening: { label: 'Listening', icon: IconMicrophone },
  thinking: { label: 'Thinking', icon: IconDots },
  speaking: { label: 'Speaking', icon: IconVolume },
};

interface Props {
  activity: Activity;
  listening: Listening;
  onTalk: () => void;
  onSend: (text: string) => Promise<unknown>;
}

export function TalkBar({ activity, listening, onTalk, onSend }: Props): ReactNode {
  const [draft, setDraft] = useState('');
  const Icon = listening.problem && activity === 'ready' ? IconMicrophoneOff : SIGNS[activity].icon;
  const busy = activity === 'thinking';

  async function send(): Promise<void> {
    if (busy || !draft.trim()) return;
    setDraft('');
    // What was typed comes back if it never got an answer.
    if (!(await onSend(draft))) setDraft((typedSince) => typedSince || draft);
  }

  return (
    <div className={classes.talkBar}>
      <button
        type="button"
        className={classes.microphone}
        data-activity={activity}
        disabled={busy}
        onClick={onTalk}
        aria-label={activity === 'listening' ? 'Stop listening' : 'Talk'}
      >
        <Icon size={44} />
      </button>
      <div className={classes.signs}>
        <p role="status" className={classes.activity}>
          <strong>{SIGNS[activity].label}</strong> {listening.partial || listening.problem}
        </p>
        <Switch
          size="lg"
          label="Wake word"
          checked={listening.wakeWord}
          onChange={(event) => listening.setWakeWord(event.currentTarget.checked)}
          className={classes.wakeWord}
        />
      </div>
      <form
        className={classes.typing}
        onSubmit={(event) => {
          event.preventDefault();
          void send();
        }}
      >
        <TextInput
          size="xl"
          flex={1}
          aria-label="Type a request"
          placeholder="Or type here"
          autoComplete="off"
          value={draft}
          onChange={(event) => setDraft(event.currentTarget.value)}
        />
        <ActionIcon type="submit" size={60} variant="default" aria-label="Send">
          <IconArrowUp size={28} />
        </ActionIcon>
      </form>
    </div>
  );
}
