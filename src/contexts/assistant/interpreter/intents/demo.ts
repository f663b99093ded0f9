import { withNothing, type Context, type Intent, type Step } from './intent.js';

function advanceClock({ slots, text }: Context): Step {
  const span = /\b(\d+|a|one) (?:full |whole )?(day|week)s?\b/.exec(text);
  const days = span
    ? (Number(span[1]) || 1) * (span[2] === 'week' ? 7 : 1)
    : Number(text.includes('tomorrow'));
  const hours = slots.hours ?? days * 24;
  return hours
    ? { arguments: { hours } }
    : { ask: 'By how many hours?', detail: 'hours', prefix: '' };
}

export const demoIntents: Intent[] = [
  {
    tool: 'advance_demo_clock',
    audience: 'everyone',
    does: 'move the demo clock forward',
    kind: 'command',
    examples: ['Advance the clock by three hours', 'fast forward two days'],
    cues: [
      '(advance|move|push|bump|roll|set|wind|jump|skip|turn) (demo )?(clock|time|demo)',
      '(fast forward|(skip|jump) (ahead|forward)|advance HOURS)',
    ],
    unless: 'back|backwards?',
    mayMention: ['figures', 'days'],
    knows: `by day week hour ahead forward`,
    plan: advanceClock,
  },
  {
    tool: 'get_demo_time_window',
    does: "give the demo's booking window",
    kind: 'read',
    examples: ['What is the demo time window'],
    cues: ['demo * (window|slot|time)|(window|slot|time) * demo'],
    plan: withNothing,
  },
  {
    tool: 'reset_demo',
    does: 'reset the demo',
    kind: 'command',
    examples: ['Reset the demo'],
    cues: ['(reset|restart|reseed|wipe|restore) (whole |all )?demo'],
    knows: `data start beginning scratch`,
    plan: ({ given, text }) => {
      const phrase = given.phrase ?? /\breset demo\b/.exec(text)?.[0];
      if (phrase === undefined)
        return {
          ask: 'That erases everything done in the demo. Say "reset demo" to go on.',
          detail: 'phrase',
        };
      return /^(?:yes\W*)?(?:reset (?:the )?demo|confirm|yes)\W*$/i.test(phrase)
        ? { arguments: { confirmation: 'RESET DEMO' } }
        : { say: 'I left the demo as it is.' };
    },
  },
];
