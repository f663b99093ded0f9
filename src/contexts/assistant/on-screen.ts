import type { Dialogue } from './interpreter/conversation/dialogue.js';
import { onJob } from './interpreter/conversation/remember.js';

// A "yes" or a "make it Friday" that is said over another job must not act on the one before.
const NOTHING_OPEN: Dialogue = {
  asked: undefined,
  proposal: undefined,
  pending: undefined,
  latest: undefined,
};

/** Turning to another job's screen changes the subject. While the screen stays, words may change it. */
export function lookingAt(dialogue: Dialogue, onScreen: string | undefined): Dialogue {
  if (!onScreen || onScreen === dialogue.onScreen) return { ...dialogue, onScreen };
  return { ...onJob(dialogue, onScreen), ...NOTHING_OPEN, onScreen };
}
