import { useLocalStorage } from '@mantine/hooks';
import { useRef, useState } from 'react';

export interface Speaking {
  speaking: boolean;
  aloud: boolean;
  setAloud: (aloud: boolean) => void;
  speak: (text: string) => void;
  hush: () => void;
}

export function useSpeaking(locale: string): Speaking {
  const [speaking, setSpeaking] = useState(false);
  const [aloud, setAloud] = useLocalStorage({ key: 'bayline-voice-aloud', defaultValue: true });
  // Held, because Chrome never reports the end of an utterance that was garbage-collected.
  const current = useRef<SpeechSynthesisUtterance>(undefined);
  const canSpeak = 'speechSynthesis' in window;

  function hush(): void {
    current.current = undefined;
    if (canSpeak) speechSynthesis.cancel();
    setSpeaking(false);
  }

  function speak(text: string): void {
    hush();
    if (!aloud || !canSpeak) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = locale;
    utterance.onend = utterance.onerror = () => {
      if (current.current === utterance) setSpeaking(false);
    };
    current.current = utterance;
    setSpeaking(true);
    speechSynthesis.speak(utterance);
  }

  return { speaking, aloud, setAloud, speak, hush };
}
