import { applyCorrections } from './hearing/corrections.js';
import { moodOf, openingsOf, withoutLeadIn, type Mood } from './hearing/mood.js';
import { normalise } from './hearing/normalise.js';
import { backgroundAndCommand, startsACommand } from './hearing/run-ons.js';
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
  /** A command that follows some background, by itself. */
  command?: { text: string; shape: string; slots: Slots };
  byCustomer?: boolean;
  /** The intent whose lead-in began dictation. */
  dictatedFor?: string;
  /** The `whole` intent that it calls for. */
  takenFor?: string;
  /** Free text: what was dictated, and the answers to our questions, by name. */
  given: Record<string, string>;
}

/** A command's own details win over those in its background: "I need bay 1, so put the Honda in bay 2". */
function detailsIn(
  text: string,
  setting: Setting,
): Pick<Heard, 'slots' | 'command'> & { masked: string } {
  const [background, command] = backgroundAndCommand(text) ?? [];
  if (!background || !command) return slotsIn(text, setting);

  const [before, own] = [slotsIn(background, setting), slotsIn(command, setting)];
  const job = own.slots.job && {
    ...own.slots.job,
    person: own.slots.job.person ?? before.slots.job?.person,
  };
  const [shape = ''] = openingsOf(withoutSlang(own.masked));
  return {
    slots: { ...overlaid(before.slots, own.slots), ...(job && { job }) },
    masked: `${before.masked} , ${own.masked}`,
    command: { text: withoutLeadIn(command.replaceAll(' ,', '')), shape, slots: own.slots },
  };
}

function overlaid(earlier: Slots, later: Slots): Slots {
  const [was, now] = [earlier.when, later.when];
  const changesTime = now?.from !== undefined || now?.partOfDay !== undefined;
  const when = changesTime ? { date: was?.date, ...now } : { ...was, lastDate: undefined, ...now };
  return { ...earlier, ...later, ...((was ?? now) && { when }) };
}

// Cutting a turn into requests tries the same words many times. Each turn has a setting of its own.
const alreadyHeard = new WeakMap<Setting, Map<string, Heard>>();

export function hear(words: string, setting: Setting): Heard {
  const known = alreadyHeard.get(setting) ?? new Map<string, Heard>();
  const heard = known.get(words) ?? hearAfresh(words, setting);
  alreadyHeard.set(setting, known.set(words, heard));
  return heard;
}

function hearAfresh(words: string, setting: Setting): Heard {
  const normalised = normalise(words);
  const text = applyCorrections(normalised, setting.names);
  const { slots, masked, command } = detailsIn(text, setting);
  const paused = withoutSlang(masked);
  const openings = openingsOf(paused);
  // "She wants Thursday at two, put her in bay 3" leaves a detail of the command in its background.
  const [background] = paused.split(' , ');
  const reordered = command ? [`${command.shape} ${background}`] : [];
  return {
    words: text === normalised ? words : text.replaceAll(' ,', ','),
    text: text.replaceAll(' ,', ''),
    shape: openings[0] ?? '',
    openings: [...openings, ...reordered],
    mood: moodOf(paused, words, {
      command: command?.shape,
      startsWithACommand: startsACommand(text),
    }),
    slots,
    command,
    byCustomer: setting.isCustomer,
    given: {},
  };
}

/** An earlier request, with the details of an answer or a follow-up laid over its own. */
export function amended(earlier: Heard, later: Heard): Heard {
  return {
    ...earlier,
    text: `${earlier.text} ${later.text}`,
    shape: `${earlier.shape} ${later.shape}`,
    slots: overlaid(earlier.slots, later.slots),
  };
}
