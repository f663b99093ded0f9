import { z } from 'zod';
import { instant, text } from '../../platform/validation/fields.js';

export const ConfirmationTokenInput = z.object({
  confirmationToken: text().describe('From the tool that prepared the request'),
});
export type ConfirmationTokenInput = z.output<typeof ConfirmationTokenInput>;

/** The result of every tool that only prepares. */
export const PreparedOutput = z.object({
  requiresConfirmation: z.literal(true),
  confirmationToken: z.string(),
  expiresAt: instant,
  summary: z.string(),
  workOrderNumber: z.string().optional(),
});

export const OutcomeOutput = z.object({ summary: z.string() });

export function speakPrepared({ summary }: { summary: string }): string {
  return `${summary} Nothing is done until you say confirm.`;
}

export function speakOutcome({ summary }: { summary: string }): string {
  return summary;
}
