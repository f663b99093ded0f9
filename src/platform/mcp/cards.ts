/** The MCP Apps that show results. A tool names one; the assistant context serves them. */
export const CARDS = {
  'work-order': 'Work order',
  parts: 'Parts comparison',
  estimate: 'Estimate',
  confirmation: 'Confirmation',
  schedule: 'Schedule',
  repair: 'Your repair',
  brief: 'What needs attention',
  case: 'Guided checks',
  'my-parts': 'Parts that fit',
  request: 'Your request',
  showroom: 'Showroom',
  briefing: 'Daily briefing',
  run: 'Workflow run',
} as const;

export type Card = keyof typeof CARDS;

export function cardUri(card: Card): string {
  return `ui://bayline/${card}`;
}

/** For a tool's `_meta`, and its result's. */
export function cardMeta(card?: Card): { ui: { resourceUri: string } } | undefined {
  return card && { ui: { resourceUri: cardUri(card) } };
}
