import type { Fields, ToolRequest } from '../../tool-call.js';
import type { Dialogue } from '../dialogue.js';
import type { Heard } from '../heard.js';
import type { Setting } from '../setting.js';

export interface Context extends Heard {
  dialogue: Dialogue;
  setting: Setting;
  /** The `workOrder` argument: what was named, else the job last spoken of, else nothing for the active one. */
  workOrder?: string;
  /** The dialogue's memory of parts, if it concerns that same job. */
  recent: Pick<
    Dialogue,
    'category' | 'comparison' | 'estimateJobs' | 'bookedStarts' | 'balanceCents'
  >;
}

export type Step =
  /** `tool` is for a request that turns out to need another tool. With a `doubt`, the call is only offered. */
  | { arguments: Fields; tool?: string; doubt?: string }
  /** One call for each, as for several readings in one breath. */
  | { each: Fields[] }
  | { say: string }
  /** `prefix` makes a bare answer understandable: "bay" before "two". Without it, any words answer. */
  | { ask: string; detail: string; prefix?: string }
  /** Reads something first and plans again; if that didn't help, falls back. */
  | { lookUp: ToolRequest; otherwise: Step };

export interface Intent {
  tool: string;
  /** Needed only when two intents share a tool. */
  name?: string;
  /** From whom it is heard; by default, staff. Customers include visitors. */
  audience?: 'customers' | 'everyone';
  /** Completes "Do you want me to …?" */
  does: string;
  /**
   * A `read` changes nothing. A `command` writes, and its cue must open the request. A `report`
   * writes down a fact, and its cue may stand anywhere. Neither acts on a question or a negation.
   */
  kind: 'read' | 'command' | 'report';
  /** Tested, and also used to score wording that no cue foresaw. */
  examples: string[];
  /** Patterns over the shape, in whole words; `*` is any words. */
  cues: string[];
  /**
   * For a fault, a goal or a name, whose wording is the point. Its cues are over the normalised
   * text instead of the shape, it is tried before the rest, and the turn is not cut up.
   */
  whole?: boolean;
  /**
   * A write's verb, which must open a command, and then what must be said with it, in any order.
   * It catches wording that no cue foresaw, and relies on stray words being asked about.
   */
  gist?: [verb: string, ...companions: string[]];
  /** Weaker patterns. A write that has only a hint is offered, not done. */
  hints?: string[];
  unless?: string;
  /** What a write may leave out of its arguments. Any other figure, day ahead or word gets a question. */
  mayMention?: ('figures' | 'days' | 'one word')[];
  /** Words that a write understands besides those of its cues. Any other in its clause gets a question. */
  knows?: string;
  /** A pattern for phrases whose words can't be foreseen, such as a supplier's name. */
  passesOver?: string;
  /** What follows a `whole` command's cue is passed on as said, so an "if" in it is no condition. */
  quotes?: boolean;
  /** The spoken lead-in to dictation, with NAME for a customer. What follows is never interpreted. */
  dictation?: RegExp;
  /** A following clause of this shape is part of the same request. */
  continues?: string;
  /** Ahead of another request it is only background ("he approved, so order it"), unless this fits. */
  leadsOnlyWith?: string;
  plan: (context: Context) => Step;
}

export const WHICH_DAY: Step = { ask: 'Which day?', detail: 'when', prefix: '' };
export const TO_WHEN: Step = { ask: 'To when?', detail: 'when', prefix: '' };

export function nameOf(intent: Intent): string {
  return intent.name ?? intent.tool;
}

export function isFor({ audience }: Intent, { byCustomer }: Heard): boolean {
  return audience === 'everyone' || (audience === 'customers') === Boolean(byCustomer);
}

export function forTheJob({ workOrder }: Context): Step {
  return { arguments: { workOrder } };
}

export function withNothing(): Step {
  return { arguments: {} };
}

export function pick<Item>(items: Item[] | undefined, nth: number): Item | undefined {
  return items?.at(nth < 0 ? nth : nth - 1);
}
