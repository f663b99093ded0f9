import { assentIn, suitsTool } from './assent.js';
import type { Dialogue, Request } from './dialogue.js';
import type { Exchange } from './exchange.js';
import { hear } from './heard.js';
import { callAndFollow, perform, type Progress } from './perform.js';
import { isFirm, readingsOf } from './scoring.js';
import type { Setting } from './setting.js';
import { outcomeIn } from './slots/outcome.js';
import { namesAnotherThing } from './slots/things.js';
import { wholeRequestIn } from './whole-requests.js';

// Said in the middle of a check, these describe how it went.
const SOUNDS_LIKE_AN_ANSWER = new Set([
  'report_step_result',
  'complete_maintenance_task',
  'start_repair_case',
]);

const ONLY_DID_IT = /^(?:i am |all )?(?:done|finished|ready)$/;
const NONE_OF_THOSE = /\b(?:something else|neither|none of)\b/i;

function requestImplied(
  words: string,
  { care, myParts, owesLocation }: Dialogue,
  setting: Setting,
): Request | undefined {
  const heard = { ...hear(words, setting), words };
  const takenFor = wholeRequestIn(words, setting)?.takenFor;
  if (myParts && /^(?:i will take )?NTH$/.test(heard.shape)) return { intent: 'order_part', heard };
  if (takenFor && !SOUNDS_LIKE_AN_ANSWER.has(takenFor)) return undefined;

  const isAnother =
    readingsOf(heard).some(isFirm) || heard.mood === 'question' || heard.mood === 'aside';
  if (owesLocation && !isAnother && !takenFor && !assentIn(words))
    return {
      intent: 'request_roadside_assistance',
      heard: { ...heard, given: { location: words } },
    };

  if (!care?.stepId || namesAnotherThing(words, care.assetName, setting.names)) return undefined;
  const tellsOutcome = heard.mood !== 'question' && outcomeIn(words) !== undefined;
  return tellsOutcome || !isAnother || ONLY_DID_IT.test(heard.shape)
    ? { intent: 'report_step_result', heard }
    : undefined;
}

/** Words that make sense only after what a tool has just said: a yes to its offer, or how its check went. It closes any open question. */
export async function replyToTool(
  words: string,
  exchange: Exchange,
): Promise<Progress | undefined> {
  const { dialogue, setting } = exchange;
  const { proposal, question } = dialogue;
  exchange.note({ question: undefined, proposal: undefined, owesLocation: undefined });
  const mayPropose = proposal && setting.tools.includes(proposal.tool);
  if (question)
    return mayPropose && NONE_OF_THOSE.test(words)
      ? callAndFollow(proposal, [], exchange)
      : undefined;

  const assent = assentIn(words);
  if (proposal && assent === 'no') return { goesOn: false, say: "Okay, I'll leave that." };
  if (mayPropose && assent && suitsTool(words, proposal.tool))
    return callAndFollow(proposal, [], exchange);

  const request = setting.isCustomer ? requestImplied(words, dialogue, setting) : undefined;
  return request && perform(request, [], exchange);
}
