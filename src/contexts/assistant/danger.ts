import { LIMITS } from '../../platform/config/limits.js';
import { screenForHazards } from '../../platform/hazards/screen.js';
import type { Exchange } from './interpreter/exchange.js';
import { serviceCategoryIn } from './interpreter/slots/service-category.js';
import { thingIn } from './interpreter/slots/things.js';
import { roadsideCall } from './interpreter/intents/service.js';
import { wholeRequestIn } from './interpreter/whole-requests.js';
import type { ToolRequest } from './tool-call.js';

// A turn that is too long to act on is still screened, in pieces that a tool will take.
const PIECES = new RegExp(`.{1,${LIMITS.freeText}}`, 'gs');
const MOST_PIECES = 5;

/** Someone who is stranded needs help sent, as well as the warning. */
function roadsideCallFor(words: string, { setting }: Exchange): ToolRequest | undefined {
  const tool = 'request_roadside_assistance';
  return wholeRequestIn(words, setting)?.takenFor === tool
    ? { tool, arguments: roadsideCall(words, setting) }
    : undefined;
}

/** Each of these screens the words again, stops whatever is under way and alerts the shop. */
function alarmsFor(words: string, exchange: Exchange): ToolRequest[] {
  const { setting } = exchange;
  const { care } = exchange.dialogue;
  const asset = thingIn(words, setting.names);
  const category = serviceCategoryIn(words, setting) ?? 'other';
  const onTheCase = care?.stepId !== undefined && asset === undefined;
  const roadside = roadsideCallFor(words, exchange);
  return [
    ...(roadside ? [roadside] : []),
    onTheCase
      ? {
          tool: 'report_step_result',
          arguments: {
            caseId: care.caseId,
            stepId: care.stepId,
            outcome: 'found_issue',
            observation: words,
          },
        }
      : { tool: 'start_repair_case', arguments: { asset, symptom: words } },
    { tool: 'log_service_request', arguments: { asset, category, description: words } },
    { tool: 'get_shop_info', arguments: { question: words } },
  ];
}

/** What to say if a customer's words describe a hazard. An alert is claimed only by the tool that raised it. */
export async function stopForDanger(
  words: string,
  exchange: Exchange,
): Promise<string | undefined> {
  for (const piece of words.match(PIECES)?.slice(0, MOST_PIECES) ?? []) {
    const safety = screenForHazards(piece);
    if (!safety) continue;

    const alarm = alarmsFor(piece, exchange).find(({ tool }) =>
      exchange.setting.tools.includes(tool),
    );
    const call = alarm && (await exchange.call(alarm));
    exchange.note({
      pending: undefined,
      question: undefined,
      proposal: undefined,
      last: undefined,
    });
    return call?.result.data?.safety ? call.speech : safety.instruction;
  }
  return undefined;
}
