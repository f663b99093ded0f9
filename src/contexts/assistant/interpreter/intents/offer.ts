import { without } from '../cues.js';
import { phrases } from '../hearing/rewrite.js';
import type { Offer } from '../slots/offers.js';
import { pick, type Context, type Step } from './intent.js';

const SINGLES_ONE_OUT = phrases(
  'oem, factory, rebuilt, reman, premium, budget, cheapest, cheaper, other one, expensive',
);

const BY_AN_UNKNOWN_NAME =
  /\b(?:use|with|add|take|pick) (?!that|this|it|recommend|best|same|your|top|PART|NTH|HOURS|options|part|labor)\w+(?: one\b|$)/;

export const PASSED_OVER =
  '(not|instead of|rather than|(swap|replace|trade)( out)?(?= \\w+ (for|with))) \\w+';

export function offersDescribed({ slots, shape, recent, command }: Context): Offer[] {
  const offers = recent.comparison?.offers ?? [];
  const cents = slots.cents ?? (slots.numbers?.[0] ?? 0) * 100;
  const priced = offers.filter((offer) => offer.cents === cents);
  if (priced.length > 0) return priced;

  // "The OEM costs too much, quote the rebuilt" chooses in its command.
  const isChosenThere = offers.some(({ words }) =>
    words.some((word) => command?.shape.split(' ').includes(word)),
  );
  const choice = isChosenThere && command ? command.shape : shape;
  const said = new Set(without(PASSED_OVER, choice).split(' '));
  const matches = (offer: Offer): number => offer.words.filter((word) => said.has(word)).length;
  const most = Math.max(1, ...offers.map(matches));
  return offers.filter((offer) => matches(offer) === most);
}

/** Plans with the offer that was meant. With none singled out, it is the one last priced, if any. */
export function withOffer(context: Context, plan: (supplierSku?: string) => Step): Step {
  const { slots, shape, recent } = context;
  if (slots.sku) return plan(slots.sku);

  const [offer, ...others] = slots.nth
    ? [pick(recent.comparison?.offers, slots.nth)]
    : offersDescribed(context);
  if (offer && others.length === 0) return plan(offer.sku);
  const singledOut = slots.nth ?? (SINGLES_ONE_OUT.test(shape) || BY_AN_UNKNOWN_NAME.test(shape));
  if (!offer && !singledOut) return plan(recent.comparison?.chosen);
  if (!recent.comparison)
    return { say: "I haven't listed any parts for this job. Ask me to compare them first." };
  return {
    ask: 'Which one on the list: the first, second or third?',
    detail: 'nth',
    prefix: 'option',
  };
}
