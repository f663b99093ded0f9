import type { KnownJob } from '../setting.js';
import { SERVICE } from '../slots/work.js';
import { pick, withNothing, type Context, type Intent, type Step } from './intent.js';
import { doubtAboutVerdicts, verdictsIn } from './verdicts.js';

const MOST_CHOICES = 5;

/** Customers rarely know a number, so their only repair, or the one just discussed, is meant. */
function forMyRepair({ slots, dialogue, setting: { names } }: Context): Step {
  const only = names.jobs.length === 1 ? names.jobs[0]?.number : undefined;
  const repairNumber =
    slots.job?.number ??
    (slots.nth
      ? pick(dialogue.listed ?? names.jobs.map(({ number }) => number), slots.nth)
      : (dialogue.workOrder ?? only));
  if (repairNumber) return { arguments: { repairNumber } };
  if (names.jobs.length === 0)
    return { say: 'You have no repair under way with us. Ask for your repairs to hear past ones.' };
  const isOneOfTwo = ({ vehicle }: KnownJob): boolean =>
    names.jobs.filter((job) => job.vehicle === vehicle).length > 1;
  const choices = names.jobs
    .slice(0, MOST_CHOICES)
    .map((job) => `${isOneOfTwo(job) ? `repair ${job.number} on ` : ''}the ${job.vehicle}`);
  return { ask: `Do you mean ${choices.join(' or ')}?`, detail: 'job', prefix: 'the' };
}

const intents: Intent[] = [
  {
    tool: 'list_my_repairs',
    does: 'list your repairs',
    kind: 'read',
    examples: ['Show my repairs', 'what do I have in the shop', 'which of my cars do you have'],
    cues: [
      'repairs|tickets|visits|history|what work have|(done|did|fixed) * (before|in past|previously)',
      'what (do|have) (i|you) * (have|got) * (shop|you|open|there|mine|going)',
      '(anything|everything) * (open|shop|mine|account|my name)|(which|what|all|any) (of )?my vehicle',
    ],
    hints: ['list'],
    unless: 'cost|how much|estimate',
    plan: withNothing,
  },
  {
    tool: 'get_my_repair',
    does: 'give the status of your repair',
    kind: 'read',
    examples: [
      'Status of repair 1842',
      'is my truck ready',
      'when can I pick it up',
      'what did you find',
    ],
    cues: [
      'status|update|ready|done|finished|fixed|progress|news|pick (it |JOB |my \\w+ )?up|(get|have) * back|come (get|by|grab)|collect|where (are|is|do)',
      'what is (going on|happening|wrong)|how is|how long|(did|have) you * (find|found|start\\w*|look\\w*|figure\\w*)',
    ],
    hints: ['JOB|vehicle|repair|parts?|appointment|scheduled|PART|NTH'],
    plan: forMyRepair,
  },
  {
    tool: 'get_my_estimate',
    does: 'read your estimate',
    kind: 'read',
    examples: ['Review estimate 1842', 'how much is it going to cost', 'what do I owe'],
    cues: [
      'estimate|how much|costs?|price|total|owe|bill|damage|charg(e|es|ed|ing) (me|for)|you (are )?charg\\w+|pay|paying|breakdown|set me back|run me|tax|labor|out door|charges|money|expensive|looking at',
    ],
    unless: 'invoice|balance|still owe|left to pay',
    plan: forMyRepair,
  },
  {
    tool: 'get_my_invoice',
    does: 'read your invoice',
    kind: 'read',
    examples: ['What is my balance', 'read me my invoice', 'did my payment go through'],
    cues: ['invoice|balance|receipt|payment|paid|still owe|left to pay'],
    unless: '^(what|how much) (do|will) i owe',
    plan: forMyRepair,
  },
  {
    tool: 'get_my_repair',
    name: 'needs_a_person',
    does: 'say how to reach the shop',
    kind: 'read',
    examples: ['Please tell them to call me', 'can I talk to a person', 'cancel my order'],
    cues: [
      '(cancel|move|change|reschedule) (my |our )?(appointment|booking|order|request)|(send|leave) (them |shop )?message|(call|phone|ring) me( back)?$|(talk|speak) (to|with) (someone|somebody|person|human|advisor|manager)',
    ],
    plan: () => ({
      say: "That needs someone at the shop, so I haven't changed anything. Please call them.",
    }),
  },
  {
    tool: 'respond_to_estimate',
    does: 'give the shop your answer',
    kind: 'command',
    examples: [
      'I approve the estimate',
      'go ahead with the alternator but skip the brakes',
      'I want to decline the alignment',
    ],
    cues: [
      `(i |we )?(will )?(approve|approved|accept(?! that \\w+ \\w+)|decline|declined|reject)`,
      `(you can |you may )?(go ahead|proceed) with|(i will |we will )?(do|fix|replace|skip|pass on) (front |rear )?(PART|${SERVICE}|everything|all|work|repair)|(fix|replace|repair) it(?! my)`,
      '(i|we) want (it|work|repair|PART) (done|fixed|replaced)|(i am|we are) (ok|okay|fine|good) with (estimate|price|it|that) * (go ahead|do it|fix it)',
      'tell (them|shop) * (go ahead|approved?|declined?|yes|no)|(i am|we are) declined',
      'you (have|got|have got) my (approval|ok|okay)|i (give|am giving) (you )?(my )?(approval|go ahead)|(i am )?going to hold off( on|$)|(i )?declined estimate$|(put|mark) me down (as|for) (yes|no)|(my answer|that|it) is (yes|no) (on|to|for|from)|my answers?( is)? (yes|no)',
      `(i|we) (declined|do not want) (PART|it|work|repair)|(i |we )?(will |am going to )?(have to )?(pass|say (yes|no))( on| to|$| for now)|(take back|withdraw|cancel|revoke) my approval|(do|start) (it|work|repair)$|get it (done|fixed)|(go ahead and )?(put|install) new PART`,
    ],
    mayMention: ['figures', 'days'],
    continues: '^(i |we )?(not|no|skip|declined?|approve|do|pass|hold|leave|PART)',
    passesOver: '^.* (?=(i|we) (approve|decline))',
    knows: `estimate price total quote amount but except only not no rest leave hold wait later moment thanks replace replacement
      fixing replacing install recommended suggested listed proposed sent written needed whatever sounds looks fair reasonable happy gladly afraid sorry unfortunately after
      officially formally consent permission answer`,
    plan: (context) => {
      const step = forMyRepair(context);
      return 'arguments' in step
        ? {
            arguments: { ...step.arguments, ...verdictsIn(context) },
            doubt: doubtAboutVerdicts(context),
          }
        : step;
    },
  },
];

export const myRepairIntents: Intent[] = intents.map((intent) => ({
  ...intent,
  audience: 'customers',
}));
