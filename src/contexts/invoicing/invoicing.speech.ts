import { sayMoney, type Voice } from '../../platform/speech/phrases.js';

export function sayBalance(balanceCents: number, voice: Voice): string {
  if (balanceCents === 0) return 'It is paid in full.';
  return balanceCents > 0
    ? `The balance is ${sayMoney(balanceCents, voice)}.`
    : `A refund of ${sayMoney(-balanceCents, voice)} is due.`;
}
