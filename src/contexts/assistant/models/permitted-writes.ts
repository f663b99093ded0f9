import { requestsIn } from '../interpreter/clauses.js';
import type { Exchange } from '../interpreter/exchange.js';
import type { Heard } from '../interpreter/heard.js';
import { readingsOf } from '../interpreter/scoring.js';

function permits(heard: Heard, tool: string): boolean {
  const intent = readingsOf(heard)[0]?.intent;
  if (intent?.kind === 'read') return false;
  if (heard.dictatedFor) return intent?.tool === tool;
  return heard.mood === 'plain' || (heard.takenFor !== undefined && intent?.tool === tool);
}

/** Which writes the person's own words could call for. Text in a result can't add to them. */
export function permittedWrites(
  words: string,
  { setting, dialogue }: Exchange,
): (tool: string) => boolean {
  const requests = requestsIn(words, setting);
  const mayAnswerAStep =
    dialogue.care?.stepId !== undefined && requests.some(({ mood }) => mood !== 'question');
  return (tool) =>
    (mayAnswerAStep && tool === 'report_step_result') ||
    requests.some((heard) => permits(heard, tool));
}
