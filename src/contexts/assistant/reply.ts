import type { ToolCall } from './tool-call.js';

const SENTENCE_END = /(?<=[.?!])(?<!\b(?:Mr|Mrs|Ms|Dr|St|[A-Z])\.)\s+(?=[A-Z$\d])/;

export function sentencesOf(speech: string): string[] {
  return speech.trim().split(SENTENCE_END);
}

export function needsConfirmation(call: ToolCall): boolean {
  return call.result.data?.requiresConfirmation === true;
}

/**
 * Two sentences for a turn, all in the tools' own words. A read-back is never shortened, and
 * otherwise a change outranks a look-up, since nobody should have to guess what was saved.
 */
export function replyFor(calls: ToolCall[], question?: string): string {
  const last = calls.at(-1);
  if (!last) return question ?? '';
  if (needsConfirmation(last)) return last.speech;

  const earlier = question ? calls : calls.slice(0, -1);
  const lead = earlier.findLast((call) => call.writes && call.result.ok) ?? earlier.at(-1);
  const ending = question ?? last.speech;
  if (!lead) return ending;
  return `${sentencesOf(lead.speech)[0]} ${sentencesOf(ending)[0]}`;
}
