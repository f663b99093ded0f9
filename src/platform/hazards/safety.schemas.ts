import { z } from 'zod';

export const SafetyOutput = z
  .object({ hazard: z.string(), instruction: z.string() })
  .optional()
  .describe('When it is present, say the instruction first');

export function speakSafety(safety: { instruction: string }): string {
  return `${safety.instruction} I've flagged this to the shop as urgent.`;
}
