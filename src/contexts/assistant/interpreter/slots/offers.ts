import { z } from 'zod';
import { wordsOf } from './job.js';

export interface Offer {
  sku: string;
  cents: number;
  /** What it may be called: its supplier, brand, grade and condition. */
  words: string[];
}

const Ranked = z.array(
  z.object({
    offer: z.object({ supplierSku: z.string(), supplierName: z.string() }),
    part: z.object({ brand: z.string(), quality: z.string(), condition: z.string() }),
    landedCostCents: z.number(),
  }),
);

const ALSO_CALLED = new Map([
  ['oem', ['factory', 'oe', 'genuine', 'dealer']],
  ['economy', ['budget']],
  ['rebuilt', ['reman', 'remanufactured']],
]);
const SAYS_NOTHING = new Set(['new', 'used', 'parts', 'auto', 'supply', 'and']);

export function offersIn(ranked: unknown): Offer[] {
  const offers = Ranked.safeParse(ranked).data ?? [];
  const costs = offers.map((each) => each.landedCostCents);
  return offers.map(({ offer, part, landedCostCents }) => {
    const names = wordsOf([offer.supplierName, ...Object.values(part)].join(' '));
    const words = names
      .filter((word) => !SAYS_NOTHING.has(word))
      .flatMap((word) => [word, ...(ALSO_CALLED.get(word) ?? [])]);
    if (landedCostCents === Math.min(...costs)) words.push('cheapest', 'cheaper');
    if (landedCostCents === Math.max(...costs)) words.push('expensive', 'priciest');
    return { sku: offer.supplierSku, cents: landedCostCents, words };
  });
}
