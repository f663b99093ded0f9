import type { Request } from '../conversation/dialogue.js';
import type { Exchange } from '../conversation/exchange.js';
import { withCorrections } from '../hearing/corrections.js';
import type { Heard } from '../hearing/heard.js';
import { intentNamed } from '../language.js';
import { byMeaning, type Understanding } from './meaning.js';
import { byTemplates } from './templates.js';

/** Said in the middle of a guided check, these tell how it went, unless they name something else. */
const SOUND_LIKE_AN_ANSWER = new Set([
  'start_repair_case',
  'log_service_request',
  'complete_maintenance_task',
]);

function firstOf(understanding: Understanding): Request | undefined {
  return understanding && 'requests' in understanding ? understanding.requests[0] : undefined;
}

function asALocation(heard: Heard, first?: Request): Request | undefined {
  const intent = 'request_roadside_assistance';
  const mayBeAnother = first !== undefined && first.intent !== intent;
  const asksMore = mayBeAnother && (!first.isGuess || heard.has('<wants>'));
  if (asksMore || heard.isQuestion || heard.has('<aside>')) return undefined;
  const { said } = heard;
  return { intent, said, isGuess: !heard.has('<whereabouts>'), texts: { location: said } };
}

function asACheckResult(heard: Heard, assetName: string, first?: Request): Request | undefined {
  const thing = heard.slots.find((slot) => slot.name === 'thing');
  const isElsewhere =
    thing !== undefined &&
    !assetName.toLowerCase().includes(thing.value) &&
    heard.has('^ <warm_up>* [my|our] {thing}');
  const asksTheShop =
    first?.intent === 'log_service_request' &&
    heard.has('shop | send | report | someone | somebody | technician');
  const isAnswer =
    !first ||
    (SOUND_LIKE_AN_ANSWER.has(first.intent) && !isElsewhere && !asksTheShop) ||
    (first.isGuess && first.intent === 'get_case' && !heard.has('what | where | which | how'));
  return isAnswer ? { intent: 'report_step_result', said: heard.said, isGuess: true } : undefined;
}

/** In a guided check, and just after a call for help, words that ask for nothing else are the awaited answer. */
function asAwaited(understanding: Understanding, heard: Heard, exchange: Exchange): Understanding {
  const { owesLocation, care } = exchange.dialogue;
  const first = firstOf(understanding);
  const isRefused = understanding !== undefined && 'refusal' in understanding;
  const awaited =
    (owesLocation ? asALocation(heard, first) : undefined) ??
    (care?.stepId && !isRefused ? asACheckResult(heard, care.assetName, first) : undefined);
  return awaited ? { requests: [awaited] } : understanding;
}

function isDictated(requests?: Request[]): requests is Request[] {
  return requests?.some(({ intent }) => intentNamed(intent)?.dictation) === true;
}

/** Templates first, then meaning. Dictation is taken as it was said, and anything else with its corrections made. */
export async function understand(asSaid: Heard, exchange: Exchange): Promise<Understanding> {
  const { setting } = exchange;
  const dictated = byTemplates(asSaid, setting);
  if (isDictated(dictated)) return asAwaited({ requests: dictated }, asSaid, exchange);

  const heard = exchange.hear(withCorrections(asSaid.said, setting));
  const requests = byTemplates(heard, setting);
  if (requests) return asAwaited({ requests }, heard, exchange);
  if (heard.has('<aside> | <retraction>')) return undefined;
  return asAwaited(await byMeaning(heard, exchange), heard, exchange);
}
