/** The part of the Web Speech API that Bayline uses. TypeScript's DOM types lack it. */
export interface Recognizer {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  onresult: ((event: { resultIndex: number; results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
}

type SpeechWindow = Partial<
  Record<'SpeechRecognition' | 'webkitSpeechRecognition', new () => Recognizer>
>;

const BLOCKED = 'The microphone is blocked. Allow it for this site in the browser, or type.';
const PROBLEMS: Record<string, string> = {
  'not-allowed': BLOCKED,
  'service-not-allowed': BLOCKED,
  'audio-capture': 'No microphone was found. Plug one in, or type.',
  network:
    "This browser's speech recognition needs the internet and can't reach it. You can still type.",
  'language-not-supported': "This browser can't recognize the shop's language. You can still type.",
};

export function createRecognizer(): Recognizer | undefined {
  const { SpeechRecognition, webkitSpeechRecognition } = window as SpeechWindow;
  const Available = SpeechRecognition ?? webkitSpeechRecognition;
  return Available && new Available();
}

export function whyNoMicrophone(): string | undefined {
  if (!window.isSecureContext)
    return 'The microphone works only over HTTPS or on localhost. You can still type.';
  return createRecognizer()
    ? undefined
    : 'This browser has no speech recognition. Use Chrome, Edge or Safari, or type.';
}

/** Nothing for silence or an abort, which need no explaining. */
export function explain(error: string): string | undefined {
  return PROBLEMS[error];
}

/** What followed the wake word, or nothing if it wasn't said. */
export function afterWakeWord(transcript: string): string | undefined {
  return /\b(?:bay ?line|baseline)\b\W*(.*)/i.exec(transcript)?.[1];
}
