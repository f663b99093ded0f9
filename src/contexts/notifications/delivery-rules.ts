import { DestinationKind, MessageStatus } from '../../generated/prisma/client.js';
import { OutboundError, type OutboundResponse } from '../../platform/outbound/outbound-client.js';

export interface Notice {
  type: string;
  at: Date;
  text: string;
  data?: object;
  ledgerSequence?: number;
}

export interface Verdict {
  status: Extract<MessageStatus, 'sent' | 'queued' | 'failed' | 'unclear'>;
  outcome: string;
  /** The least wait that the receiver asked for. */
  waitSeconds?: number;
  isGone?: boolean;
}

/** The waits before each retry: about eighteen hours in all. */
export const RETRY_SECONDS = [5, 30, 300, 1_800, 7_200, 18_000, 36_000];

export function bodyOf(kind: DestinationKind, { type, at, text, data }: Notice): string {
  if (kind === 'webhook')
    return JSON.stringify({ type, timestamp: at.toISOString(), data: { text, ...data } });
  // These three are Slack's control characters, by which text could mention a channel or hide a link.
  return JSON.stringify({
    text: text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    mrkdwn: false,
  });
}

export function verdictOnReply({ status, headers }: OutboundResponse): Verdict {
  const outcome = `it answered ${status}`;
  if (status >= 200 && status < 300) return { status: 'sent', outcome };
  if (status === 410)
    return { status: 'failed', outcome: `${outcome}, so it was switched off`, isGone: true };
  if (status !== 408 && status !== 429 && status < 500) return { status: 'failed', outcome };
  return {
    status: 'queued',
    outcome,
    waitSeconds: Math.min(Number(headers['retry-after']) || 0, Math.max(...RETRY_SECONDS)),
  };
}

/** A webhook's receiver drops a repeat by its id. Slack would post it twice, so a person finds out. */
export function verdictOnSilence(
  kind: DestinationKind,
  {
    problem,
    message,
    mayHaveArrived,
  }: Pick<OutboundError, 'problem' | 'message' | 'mayHaveArrived'>,
): Verdict {
  if (problem === 'private_address' || problem === 'too_large')
    return { status: 'failed', outcome: message };
  if (kind === 'slack' && mayHaveArrived)
    return {
      status: 'unclear',
      outcome: `${message}, so look in the channel to see whether it was posted`,
    };
  return { status: 'queued', outcome: message };
}
