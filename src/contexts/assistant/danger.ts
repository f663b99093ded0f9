import { LIMITS } from '../../platform/config/limits.js';
import { screenForHazards } from '../../platform/hazards/screen.js';
import type { Exchange } from './interpreter/conversation/exchange.js';
import { belongingIn, serviceCategoryIn } from './interpreter/hearing/belongings.js';
import { byTemplates } from './interpreter/understanding/templates.js';
import { call, type ToolRequest } from './tool-call.js';

// A turn that is too long to act on is still screened, in pieces that a tool will take.
const PIECES = new RegExp(`.{1,${LIMITS.freeText}}`, 'gs');
const MOST_PIECES = 5;

/** Each of these screens the words again, stops whatever is under way and alerts the shop. */
function alarmsFor(words: string, exchange: Exchange): ToolRequest[] {
  const {
    setting,
    dialogue: { care },
  } = exchange;
  const heard = exchange.hear(words);
  const asset = belongingIn(heard, setting);
  const category = serviceCategoryIn(heard, setting) ?? 'other';
  // Someone who is stranded needs help sent, as well as the warning.
  const isStranded = byTemplates(heard, setting)?.[0]?.intent === 'request_roadside_assistance';
  return [
    ...(isStranded ? [call('request_roadside_assistance', { asset, description: words })] : []),
    care?.stepId && !asset
      ? call('report_step_result', {
          caseId: care.caseId,
          stepId: care.stepId,
          outcome: 'found_issue',
          observation: words,
        })
      : call('start_repair_case', { asset, symptom: words }),
    call('log_service_request', { asset, category, description: words }),
    call('get_shop_info', { question: words }),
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
    const made = alarm && (await exchange.call(alarm));
    exchange.note({
      pending: undefined,
      asked: undefined,
      proposal: undefined,
      latest: undefined,
    });
    return made?.result.data?.safety ? made.speech : safety.instruction;
  }
  return undefined;
}
