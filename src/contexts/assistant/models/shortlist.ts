import type { Exchange } from '../interpreter/conversation/exchange.js';
import { intentNamed } from '../interpreter/language.js';
import { readingsOf } from '../interpreter/understanding/meaning.js';
import { byTemplates } from '../interpreter/understanding/templates.js';
import type { OfferedTool } from '../tool-call.js';

export interface Shortlist {
  tools: OfferedTool[];
  /** The writes that a template found in the words. Any other is read back before it is made. */
  askedFor: string[];
}

const MOST_TOOLS = 12;
// About 1,700 tokens, which leaves a 4,000-token context room for the instructions, the talk and the results.
const MOST_CHARACTERS = 6_000;
const LIKELY_ENOUGH_TO_OFFER = 0.15;
/** These stand for a person's own decision, so no model is offered them. */
const FOR_PEOPLE_ONLY = new Set([
  'confirm_transaction',
  'cancel_transaction',
  'simulate_customer_approval',
  'reset_demo',
]);

/** The tools nearest to the words. Only the person's own words can put a write on it, and never text in a result. */
export async function shortlistFor(
  words: string,
  offered: OfferedTool[],
  exchange: Exchange,
): Promise<Shortlist> {
  const heard = exchange.hear(words);
  const requests = byTemplates(heard, exchange.setting);
  const toolsOf = (intent: string): string[] => intentNamed(intent)?.tools ?? [];
  const readings = await readingsOf(heard, exchange);

  const matched = requests?.flatMap(({ intent }) => toolsOf(intent)) ?? [];
  const likely = requests
    ? []
    : readings
        .filter(({ likelihood }) => likelihood >= LIKELY_ENOUGH_TO_OFFER)
        .flatMap(({ intent }) => intent?.tools ?? []);
  const mayAnswerACheck =
    exchange.dialogue.care?.stepId && !heard.isQuestion ? ['report_step_result'] : [];
  const writes = [...matched, ...mayAnswerACheck, ...likely];

  let room = MOST_CHARACTERS;
  const tools = [...new Set([...writes, ...readings.flatMap(({ label }) => toolsOf(label))])]
    .flatMap((name) => offered.find((tool) => tool.name === name) ?? [])
    .filter(
      (tool) => !FOR_PEOPLE_ONLY.has(tool.name) && (!tool.writes || writes.includes(tool.name)),
    )
    .slice(0, MOST_TOOLS)
    .filter(
      ({ name, description, inputSchema }) =>
        (room -= JSON.stringify({ name, description, inputSchema }).length) >= 0,
    );
  return {
    tools,
    askedFor:
      requests?.filter(({ isGuess }) => !isGuess).flatMap(({ intent }) => toolsOf(intent)) ?? [],
  };
}
