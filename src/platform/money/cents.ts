import { Decimal } from 'decimal.js';

/** A quantity, a number of hours or a percentage, as an exact decimal in any of its forms. */
export type Exact = number | string | { toString(): string };

const HUNDRED = 100;

export function roundHalfUp(amount: Decimal): number {
  return amount.toDecimalPlaces(0, Decimal.ROUND_HALF_UP).toNumber();
}

export function times(cents: number, factor: Exact): number {
  return roundHalfUp(new Decimal(factor.toString()).times(cents));
}

export function percentOf(cents: number, percent: Exact): number {
  return roundHalfUp(new Decimal(percent.toString()).times(cents).dividedBy(HUNDRED));
}

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Splits an amount in proportion to the weights. The largest remainders take the odd cents. */
export function allocate(cents: number, weights: number[]): number[] {
  const whole = BigInt(sum(weights));
  if (whole === 0n) return weights.map(() => 0);

  const shares = weights.map((weight) => {
    const scaled = BigInt(cents) * BigInt(weight);
    return { cents: Number(scaled / whole), remainder: Number(scaled % whole) };
  });
  const oddCents = cents - sum(shares.map((share) => share.cents));
  const favoured = shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, oddCents);
  return shares.map((share) => share.cents + (favoured.includes(share) ? 1 : 0));
}
