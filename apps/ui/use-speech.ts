import { useRef, useState } from 'react';

export interface Speech {
  canSpeak: boolean;
  speaking: boolean;
  speak: (text: string) => void;
  hush: () => void;
}

/** The browser's own voice. */
export function useSpeech(locale: string): Speech {
  const [speaking, setSpeaking] = useState(false);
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
    if (!canSpeak) return;

    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = locale;
    utterance.onend = utterance.onerror = () => {
      if (current.current === utterance) setSpeaking(false);
    };
    current.current = utterance;
    setSpeaking(true);
    speechSynthesis.speak(utterance);
  }

  return { canSpeak, speaking, speak, hush };
}
