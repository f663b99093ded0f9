import { normalise } from '../interpreter/hearing/normalise.js';
import { sentencesOf } from '../reply.js';
import type { ToolCall } from '../tool-call.js';

const LONGEST_REPLY = 320;
const LONGEST_LEAD = 100;
const SPEAKABLE = /^[\p{L}\p{N}\p{Sc}\s.,:;'’?!%()/&-]+[.?!]$/u;
const CLAIMS =
  /\b(?:ordered|bought|purchased|placed|booked|scheduled|confirmed|cancell?ed|sent|approved|saved|added|recorded|paid|done)\b/i;
const PRICE_WORDS =
  /\p{Sc}|\b(?:dollars?|bucks?|cents?|rupees?|euros?|pounds?|percent|free|half|dozen|million)\b/iu;

function figuresIn(text: string): number[] {
  return (
    normalise(text)
      .map((word) => word.text)
      .join(' ')
      .match(/\d+(?:\.\d+)?/g) ?? []
  ).map(Number);
}

function figuresOf(value: unknown, name = ''): number[] {
  if (typeof value === 'number') return [name.endsWith('Cents') ? value / 100 : value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => figuresOf(inner, key));
}

/** Whether a model's own words may be spoken: short, and with no deed, and no figure that the tools lack. */
export function isGrounded(reply: string, calls: ToolCall[]): boolean {
  if (reply.length > LONGEST_REPLY || !SPEAKABLE.test(reply) || sentencesOf(reply).length > 2)
    return false;

  const spoken = calls.map((call) => call.speech).join(' ');
  const known = new Set([
    ...figuresIn(spoken),
    ...calls.flatMap((call) => figuresOf(call.result.data)),
  ]);
  // "Nothing has been ordered" holds the word too, so a deed is told only by the tool.
  return !CLAIMS.test(reply) && figuresIn(reply).every((figure) => known.has(figure));
}

/** One short sentence with no figure, price or deed in it at all. */
export function isQualitative(lead: string): boolean {
  return (
    lead.length <= LONGEST_LEAD &&
    sentencesOf(lead).length === 1 &&
    !/\p{N}/u.test(lead) &&
    !PRICE_WORDS.test(lead) &&
    isGrounded(lead, [])
  );
}
