import { applyCorrections } from './hearing/corrections.js';
import { moodOf, openingsOf, type Mood } from './hearing/mood.js';
import { normalise } from './hearing/normalise.js';
import { withoutSlang } from './hearing/slang.js';
import type { Setting } from './setting.js';
import { slotsIn, type Slots } from './slots/slots.js';

/** One request, at each stage of being understood. Plain JSON, so that a question can keep it. */
export interface Heard {
  /** As spoken, for storing. After a correction, the corrected text. */
  words: string;
  /** Normalised, with corrections applied. */
  text: string;
  /** With placeholders for its details and without slang: what cues are matched against. */
  shape: string;
  /** The shape from each point where a command could begin. */
  openings: string[];
  mood: Mood;
  slots: Slots;
  byCustomer?: boolean;
  /** The intent whose lead-in began dictation. */
  dictatedFor?: string;
  /** The `whole` intent that it calls for. */
  takenFor?: string;
  /** Free text: what was dictated, and the answers to our questions, by name. */
  given: Record<string, string>;
}

export function hear(words: string, setting: Setting): Heard {
  const normalised = normalise(words);
  const text = applyCorrections(normalised, setting.names);
  const { slots, masked } = slotsIn(text, setting);
  const paused = withoutSlang(masked);
  const openings = openingsOf(paused);
  return {
    words: text === normalised ? words : text.replaceAll(' ,', ','),
    text: text.replaceAll(' ,', ''),
    shape: openings[0] ?? '',
    openings,
    mood: moodOf(paused, words),
    slots,
    byCustomer: setting.isCustomer,
    given: {},
  };
}

/** An earlier request, with the details of an answer or a follow-up laid over its own. */
export function amended(earlier: Heard, later: Heard): Heard {
  const [was, now] = [earlier.slots.when, later.slots.when];
  const changesTime = now?.from !== undefined || now?.partOfDay !== undefined;
  const when = changesTime ? { date: was?.date, ...now } : { ...was, lastDate: undefined, ...now };
  return {
    ...earlier,
    text: `${earlier.text} ${later.text}`,
    shape: `${earlier.shape} ${later.shape}`,
    slots: { ...earlier.slots, ...later.slots, ...((was ?? now) && { when }) },
  };
}
