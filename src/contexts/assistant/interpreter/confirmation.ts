import { assentIn, suitsTool } from './assent.js';
import type { Exchange } from './exchange.js';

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

  const assent = question ? undefined : assentIn(words);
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
