import { useLocalStorage } from '@mantine/hooks';
import { type Speech, useSpeech } from '../use-speech.js';

export interface Speaking extends Speech {
  aloud: boolean;
  setAloud: (aloud: boolean) => void;
}

/** Speech that can be switched off, and stays so on this device. */
export function useSpeaking(locale: string): Speaking {
  const speech = useSpeech(locale);
  const [aloud, setAloud] = useLocalStorage({ key: 'bayline-voice-aloud', defaultValue: true });
  return { ...speech, aloud, setAloud, speak: aloud ? speech.speak : speech.hush };
}
