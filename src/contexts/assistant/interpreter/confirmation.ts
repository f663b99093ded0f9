import { assentIn, suitsTool, turnsItDown } from './assent.js';
import { fits } from './cues.js';
import type { Exchange } from './exchange.js';
import { hear } from './heard.js';
import { normalise } from './hearing/normalise.js';
import { isFirm, readingsOf } from './scoring.js';
import type { Setting } from './setting.js';

/** Dropping a request does no harm, so a no may come with any remark that asks for nothing else. */
function refusalIn(words: string, setting: Setting): 'no' | undefined {
  const heard = hear(words, setting);
  const { bay, when, job, cents, numbers, nth, sku } = heard.slots;
  const asksForMore =
    bay ??
    when ??
    job ??
    cents ??
    numbers ??
    nth ??
    sku ??
    readingsOf(heard).find((reading) => isFirm(reading) && reading.intent.kind !== 'read');
  const isForUs =
    heard.mood !== 'question' && heard.mood !== 'aside' && !fits('show|find|open', heard.shape);
  return isForUs && !asksForMore && turnsItDown(normalise(words)) ? 'no' : undefined;
}

/**
 * The only place that confirms. It acts on the person's own words, at the start of their turn, and
 * on the request that this conversation read back last. Returns what to say, if it took the turn.
 */
export async function settlePending(
  words: string,
  exchange: Exchange,
): Promise<string | undefined> {
  const { pending, question } = exchange.dialogue;
  if (!pending) return undefined;

  const assent = question ? undefined : (assentIn(words) ?? refusalIn(words, exchange.setting));
  if (!assent || (assent !== 'no' && !suitsTool(words, pending.tool))) {
    if (pending.since === 'nothing') exchange.note({ pending: { ...pending, since: 'talk' } });
    return undefined;
  }

  const justHeard =
    pending.since === 'nothing' || (pending.since === 'talk' && assent === 'confirm');
  if (assent !== 'no' && !justHeard) {
    exchange.note({ pending: { ...pending, since: 'nothing' } });
    return pending.summary;
  }
  const tool = assent === 'no' ? 'cancel_transaction' : 'confirm_transaction';
  const call = await exchange.call({ tool, arguments: { confirmationToken: pending.token } });
  exchange.note({ pending: undefined, last: undefined });
  return call.speech;
}
