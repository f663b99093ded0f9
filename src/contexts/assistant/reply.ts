import type { ToolCall } from './tool-call.js';

const SENTENCE_END = /(?<=[.?!])(?<!\b(?:Mr|Mrs|Ms|Dr|St|[A-Z])\.)\s+(?=[A-Z$\d])/;

/** The run's report follows these, and is the reply. */
export const STARTS_A_RUN = new Set(['start_workflow', 'submit_mission']);

export function sentencesOf(speech: string): string[] {
  return speech.trim().split(SENTENCE_END);
}

export function needsConfirmation(call: ToolCall): boolean {
  return call.result.data?.requiresConfirmation === true;
}

/**
 * A turn's reply, all in the tools' own words. Every change is said back, since nobody should have
 * to guess what was saved. Of the reads, only the first sentence of each but the last is.
 */
export function replyFor(calls: ToolCall[], question?: string): string {
  const told = calls.filter(
    ({ tool }, at) => !(STARTS_A_RUN.has(tool) && calls[at + 1]?.result.ok),
  );
  const last = question ? undefined : told.at(-1);
  const earlier = told.filter((call) => call !== last).map(({ speech }) => sentencesOf(speech)[0]);
  return [...earlier, question ?? last?.speech].filter(Boolean).join(' ');
}
