import { SERVICE, workIn } from '../slots/work.js';
import { forTheJob, type Intent } from './intent.js';

const WHICH = '(that |this |my )?(last |latest )?';
const WORK = `((front |rear )?(PART|${SERVICE})( job| work)?|JOB|(this |that )?(job|ticket|work)|it|that)`;

function takesBack(noun: string): string[] {
  return [
    `(scratch|strike|delete|remove|erase|undo|drop|kill|retract|get rid of|take back) ${WHICH}${noun}`,
    `take ${WHICH}${noun} (back|off|out)`,
  ];
}

/** What mends a write that was misheard. */
export const undoingIntents: Intent[] = [
  {
    tool: 'remove_diagnostic',
    does: 'remove your last finding',
    kind: 'command',
    examples: ['Scratch that finding', 'delete my last finding on the Camry'],
    cues: takesBack('diagnosis(?! (fee|charge|line|labor|time))'),
    unless: 'estimate|bill|invoice|(?<!(that|this|my|last|latest) )diagnosis',
    knows: 'wrong mistake',
    plan: forTheJob,
  },
  {
    tool: 'remove_work_order_note',
    does: 'remove your last note',
    kind: 'command',
    examples: ['Scratch that note', 'take my last note off the Camry'],
    cues: takesBack('note'),
    knows: 'wrong mistake',
    plan: forTheJob,
  },
  {
    tool: 'reopen_job',
    does: 'reopen that work',
    kind: 'command',
    examples: ['Reopen the Camry', 'reopen the alternator job'],
    cues: [`re ?open ${WORK}`],
    knows: 'mistake',
    plan: ({ workOrder, text, slots }) => ({
      arguments: { workOrder, job: workIn(text, slots.parts) },
    }),
  },
];
