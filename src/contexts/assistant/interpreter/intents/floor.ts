import { SERVICE, workIn } from '../slots/work.js';
import { forTheJob, type Intent } from './intent.js';

const WORK = `((front |rear )?(PART|${SERVICE})( job| work| swap| install| options)?|JOB|(this |that )?(job|repair|work|ticket)|(this|that) one|everything)`;
const DONE = '(done|all set|finished|completed?|wrapped up|buttoned up|installed|knocked out|wrap)';
const CLOCK = '(my |job )?(clock|time|timer)';

export const floorIntents: Intent[] = [
  {
    tool: 'start_job_clock',
    does: 'clock you in',
    kind: 'command',
    examples: ['Clock me in on the Camry', 'start my time on 1842', 'punch in', 'back from lunch'],
    cues: [
      '(i am )?(clock|punch)(ing)? (me |myself )?(back )?(in|on|onto|into|open)',
      '(log|sign|flag) me (back )?(in|on|onto|into)|(put|get) me (back )?on (clock|JOB$|(it|this|this one|this job)$)',
      `(i am )?(start|starting|begin|resume|restart|kick off|switch|move) (up )?${CLOCK}(?! (ahead|forward|by|HOURS))`,
      '(i am )?back (from|off) (lunch|break)|in on JOB$|(start|begin) (clocking|tracking|(this )?job$)',
      `get ${CLOCK} (running|going|started|rolling)|(run|turn on|fire up|open|hit) (my |job )(clock|time|timer)|put my time on|turn ${CLOCK} (back )?on|start me (on|up)`,
      '(clock|punch) (me )?(over|back) (to|on)|(log|flag) (in|on|onto) (on |to )?JOB|i am on clock',
    ],
    unless: 'move clock',
    knows: `lunch break working wrenching jumping hopping starting beginning install swap diagnosis labor inspection job flag day shift`,
    plan: forTheJob,
  },
  {
    tool: 'stop_job_clock',
    does: 'clock you out',
    kind: 'command',
    examples: ['Clock me out', 'going to lunch', 'stop my clock', 'I am done for the day'],
    cues: [
      '(i am )?(clock|punch)(ing)? (me |myself )?(out|off)|(log|sign|flag) me (out|off) (of |on )?(JOB|job|this)',
      `(i am )?(stop|stopping|pause|end|kill|halt|turn off) ${CLOCK}|take me off (clock|JOB|this)`,
      '(i am )?(done|out|leaving) for (day|night|WHEN)$|i am off clock',
      `(shut|turn|cut|knock) (off |down )?${CLOCK}( off| down)|(shut|cut) (off|down) ${CLOCK}|(get|pull|flag) me off|(log|sign|flag) me (out|off)$|(i am )?calling it (day|night)|clock me to lunch`,
    ],
    continues: '^(clock|punch|stop) * (out|off|clock)$',
    knows: `lunch break home eat bite day night shift leaving heading headed stepping finished running minute bit awhile quitting parts run test drive wait`,
    // The clock that is running, whichever job was last spoken of.
    plan: ({ slots }) => ({ arguments: { workOrder: slots.job?.reference } }),
  },
  {
    tool: 'complete_job',
    does: 'mark that work as done',
    kind: 'report',
    examples: ["Alternator's done", 'I finished the oil change on the Camry', 'mark 1842 complete'],
    cues: [
      `^(new |JOB )?${WORK}( on JOB)? (is |are |has been )?(all |now |finally )?${DONE}(?! for| in$)`,
      `and (job|work|repair|it) is (all )?${DONE}$|job (is )?${DONE}$`,
      `^(i |we )?(am |are |have )?(just |all )?(${DONE}|done)( up)? (with |on |installing |putting in )?${WORK}`,
      `^(mark|flag|call|set|put|log|show|check) (off )?(it|this|that|${WORK})( on JOB)? (down |off )?(as )?${DONE}`,
      `^(complete|close out|wrap up|finish out|finish(?= (this |that )?job)) ${WORK}|^complete (it|this|that)$|^(that is )?wrap on ${WORK}|^(i |we )?got ${WORK} ${DONE}`,
    ],
    hints: [`^(it is |i am |we are |that is )?(all )?${DONE}$`],
    unless:
      'done \\w+ing|not|almost|nearly|half|about|partly|except|but|diagnos\\w+|inspect\\w+|estimate|(test\\w*|check\\w*)(?! off| it off)(?!.* (mark|call|close|complete|job)\\b)|cancell?ed|wrong|backwards|before|by',
    mayMention: ['figures'],
    knows: `install replacement replaced swapped changed tested road verified close fully completely officially status board repair pickup charging works checks out runs`,
    gist: [
      'mark|call|flag|set|log|close (?!day|drawer|books)',
      `${DONE}|close * out|close (this |that )?job`,
      WORK,
    ],
    plan: ({ workOrder, text, slots }) => ({
      arguments: { workOrder, job: workIn(text, slots.parts) },
      doubt: text.includes('paperwork') ? 'That may not be about the work itself.' : undefined,
    }),
  },
];
