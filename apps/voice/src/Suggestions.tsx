import { Button } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Turn } from '../../ui/assistant/index.js';
import classes from './console.module.css';

const GUIDED_RUN = [
  'Open work order 1842.',
  'The alternator failed.',
  'Find compatible replacements under $300 that can arrive tomorrow.',
  'Which gives us the best margin without using the cheapest part?',
  'Add it to the estimate and request approval.',
  'Simulate the customer approving.',
  'Start over.',
  'What happened with the Ford?',
  'Order the alternator and schedule the truck in Bay 2 tomorrow morning.',
  'Confirm.',
];

interface Props {
  examples: string[];
  offersGuidedRun: boolean;
  disabled: boolean;
  onSay: (text: string) => Promise<Turn | undefined>;
}

/** Phrases to tap: examples for this role or, in the demo, each step of one whole repair. */
export function Suggestions({ examples, offersGuidedRun, disabled, onSay }: Props): ReactNode {
  const [step, setStep] = useState<number>();
  const phrase = step === undefined ? undefined : GUIDED_RUN[step];
  const look = { size: 'lg', radius: 'xl', variant: 'default', disabled } as const;

  async function takeStep(text: string): Promise<void> {
    const turn = await onSay(text);
    if (turn?.calls.every((call) => call.result.ok)) setStep((taken = 0) => taken + 1);
  }

  if (phrase) {
    return (
      <nav aria-label="Guided run" className={classes.suggestions}>
        <Button {...look} variant="filled" onClick={() => void takeStep(phrase)}>
          {`${(step ?? 0) + 1} of ${GUIDED_RUN.length}: ${phrase}`}
        </Button>
        <Button {...look} onClick={() => setStep(undefined)}>
          End the run
        </Button>
      </nav>
    );
  }
  return (
    <nav aria-label="Things to say" className={classes.suggestions}>
      {offersGuidedRun && (
        <Button
          {...look}
          variant="light"
          leftSection={<IconPlayerPlay size={20} />}
          onClick={() => setStep(0)}
        >
          Guided run
        </Button>
      )}
      {examples.map((example) => (
        <Button key={example} {...look} onClick={() => void onSay(example)}>
          {example}
        </Button>
      ))}
    </nav>
  );
}
