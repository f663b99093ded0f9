import { useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  afterWakeWord,
  createRecognizer,
  explain,
  type Recognizer,
  whyNoMicrophone,
} from './recognizer.js';

interface Options {
  locale: string;
  /** While the assistant thinks or speaks, so that it never hears itself. */
  paused: boolean;
  /** Resolves to whether an answer is expected, which then needs no tap or wake word. */
  onHeard: (text: string) => Promise<boolean>;
}

export interface Listening {
  /** Whether the next words will be taken as a request. */
  attentive: boolean;
  wakeWord: boolean;
  partial: string;
  problem?: string;
  talk: () => void;
  finish: () => void;
  /** Stops waiting for a request, and sends none. */
  relax: () => void;
  setWakeWord: (on: boolean) => void;
}

// After the wake word, a question or a tap, this long is given to start speaking.
const ATTENTION_MS = 8000;

export function useListening({ locale, paused, onHeard }: Options): Listening {
  const [attentive, setAttentive] = useState(false);
  const [wakeWord, setWakeWord] = useState(false);
  const [partial, setPartial] = useState('');
  const [problem, setProblem] = useState(whyNoMicrophone);
  const recognizer = useRef<Recognizer>(undefined);

  const hear = useEffectEvent((transcript: string, isFinal: boolean): void => {
    const request = afterWakeWord(transcript) ?? (attentive ? transcript.trim() : undefined);
    if (request === undefined) return;
    setPartial(isFinal ? '' : request);
    setAttentive(!isFinal || request === '');
    if (isFinal && request) void onHeard(request).then(setAttentive);
  });

  const ended = useEffectEvent((): void => {
    // Browsers end even a continuous session after a silence.
    if (wakeWord) return recognizer.current?.start();
    setAttentive(false);
    setPartial('');
    void onHeard(partial).then(setAttentive);
  });

  const running = (attentive || wakeWord) && !paused;
  useEffect(() => {
    const session = running ? createRecognizer() : undefined;
    if (!session) return undefined;

    recognizer.current = Object.assign(session, {
      lang: locale,
      continuous: wakeWord,
      interimResults: true,
    });
    session.onresult = ({ results, resultIndex }) => {
      const fresh = Array.from(results).slice(resultIndex);
      hear(
        fresh.map((result) => result[0]?.transcript).join(''),
        fresh.every((result) => result.isFinal),
      );
    };
    session.onerror = ({ error }) => {
      const explained = explain(error);
      if (!explained) return;
      session.onend = null;
      setProblem(explained);
      setWakeWord(false);
      setAttentive(false);
    };
    session.onend = () => ended();
    session.start();
    return () => {
      session.onend = null;
      session.abort();
    };
  }, [running, wakeWord, locale]);

  useEffect(() => {
    if (!attentive || !wakeWord || paused || partial) return undefined;
    const timer = setTimeout(() => setAttentive(false), ATTENTION_MS);
    return () => clearTimeout(timer);
  }, [attentive, wakeWord, paused, partial]);

  const ifPossible = (start: () => void): void => {
    const reason = whyNoMicrophone();
    setProblem(reason);
    if (!reason) start();
  };
  return {
    attentive,
    wakeWord,
    partial,
    problem,
    talk: () => ifPossible(() => setAttentive(true)),
    finish: () => (wakeWord ? setAttentive(false) : recognizer.current?.stop()),
    relax: () => {
      setAttentive(false);
      setPartial('');
    },
    setWakeWord: (on) => ifPossible(() => setWakeWord(on)),
  };
}
