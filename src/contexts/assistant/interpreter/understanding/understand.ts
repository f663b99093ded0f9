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

/** In a guided check, and just after a call for help, words that ask for nothing else are the awaited answer. */
function asAwaited(
  understanding: Understanding,
  heard: Heard,
  { dialogue }: Exchange,
): Understanding {
  const [first] = understanding && 'requests' in understanding ? understanding.requests : [];
  const { said } = heard;
  if (
    dialogue.owesLocation &&
    !heard.isQuestion &&
    !heard.has('<aside>') &&
    (!first || first.isGuess || first.intent === 'request_roadside_assistance')
  )
    return {
      requests: [
        {
          intent: 'request_roadside_assistance',
          said,
          isGuess: !heard.has(
            '^ <warm_up>* [i am|we are|it is] (on|at|near|outside|opposite|behind|next to|by|in)',
          ),
          texts: { location: said },
        },
      ],
    };

  const { stepId, assetName = '' } = dialogue.care ?? {};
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
    (first.isGuess && first.intent === 'get_case' && !heard.isQuestion);
  const isRefused = understanding && 'refusal' in understanding;
  return stepId && isAnswer && !isRefused
    ? { requests: [{ intent: 'report_step_result', said, isGuess: true }] }
    : understanding;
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
  const isNotForUs = !requests && heard.has('<aside> | <retraction>');
  const understanding = requests
    ? { requests }
    : isNotForUs
      ? undefined
      : await byMeaning(heard, exchange);
  return isNotForUs ? undefined : asAwaited(understanding, heard, exchange);
}
