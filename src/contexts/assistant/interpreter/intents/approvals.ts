import { phrases, titled } from '../hearing/rewrite.js';
import { forTheJob, type Context, type Intent, type Step } from './intent.js';
import { doubtAboutVerdicts, verdictsIn } from './verdicts.js';

const WHO = '(customer|PERSON|JOB|him|her|them)';
const PRETENDING = 'simulate|pretend|fake|demo';

const CHANNELS: [channel: string, cue: RegExp][] = [
  [
    'in_person',
    /\b(?:in person|counter|desk|face to face|(?:came|stopped|walked|dropped) (?:in|by)|lobby|waiting room|(?:is|was|standing) (?:right )?here)\b/,
  ],
  ['sms', /\b(?:text|texted|texts|sms)\b/],
  ['email', /\be ?mail(?:ed)?\b/],
  [
    'phone',
    /\b(?:(?<!(?:from|to) (?:his|her|their|my) )phone|phoned|called|call|rang|voicemail|hung up|on the line)\b/,
  ],
];

/** In "I texted him and he called back", the answer came by the last one named. */
function channelIn(said: string): string | undefined {
  const text = said.replace(
    / (?:and |but )?(?:i|we|he|she|they) (?:will|(?:is|are) going to) .*/,
    '',
  );
  const placeOf = (cue: RegExp): number =>
    [...text.matchAll(new RegExp(cue, 'g'))].at(-1)?.index ?? -1;
  const named = CHANNELS.filter(([, cue]) => cue.test(text));
  return named.sort(([, one], [, other]) => placeOf(other) - placeOf(one))[0]?.[0];
}

function recordDecision(context: Context): Step {
  const { workOrder, slots, text, given, dialogue, setting } = context;
  const job = setting.names.jobs.find(
    (each) => each.number === (slots.job ? slots.job.number : dialogue.workOrder),
  );
  const relative = /\b(?:wife|husband|son|daughter|mom|dad|mother|father|manager)\b/.exec(
    text,
  )?.[0];
  const decidedBy = given.decidedBy
    ? titled(given.decidedBy)
    : relative
      ? undefined
      : (slots.job?.person ?? job?.customer);
  const channel = channelIn(text);
  if (!channel)
    return {
      ask: 'Was that by phone, in person, by text or by email?',
      detail: 'channel',
      prefix: '',
    };
  if (!decidedBy)
    return { ask: 'What is the name of the person who decided?', detail: 'decidedBy' };

  return {
    arguments: {
      workOrder,
      ...verdictsIn(context),
      decidedBy,
      channel,
      contact: slots.phone ?? slots.email,
    },
    doubt: doubtAboutVerdicts(context),
  };
}

/** "Text her if it comes" and "tell him nothing yet" are about a message, and not its words. */
const OPENS_ON_A_CONDITION =
  /^(?:if|when|whenever|once|after|before|until|unless|whether|as soon as|nothing|later|only)\b/i;
const SECOND_THOUGHTS = phrases(
  `no wait, wait no, actually no, no actually, (?:scratch|strike|cancel|forget) (?:that|it), never ?mind, i mean, i meant, do ?n'?o?t send, hang on`,
);

/** A message can't be called back, so words that may not be meant for the customer are read out first. */
function message({ workOrder, given: { dictated } }: Context): Step {
  if (!dictated) return { ask: 'What should the message say?', detail: 'dictated' };
  const unpunctuated = dictated.toLowerCase().replace(/[,.;!?]/g, '');
  const isDoubtful = OPENS_ON_A_CONDITION.test(dictated) || SECOND_THOUGHTS.test(unpunctuated);
  return {
    arguments: { workOrder, body: dictated },
    doubt: isDoubtful ? `It would say "${dictated.replace(/\W+$/, '')}".` : undefined,
  };
}

const RECIPIENT = String.raw`(?:(?:the |our )?(?:customer|client|owner)|him|her|them|NAME)`;

export const approvalIntents: Intent[] = [
  {
    tool: 'request_customer_approval',
    does: 'ask the customer for approval',
    kind: 'command',
    examples: [
      'Request approval',
      'send the estimate to the customer',
      'get it over to Jordan for a sign off',
      'ask them to approve it',
    ],
    cues: [
      'needs? (customer )?approval (on|for|from)',
      `(request|get|ask for|send for|seek|send|resend|put in for|go for|ask ${WHO} for|(text|ping|message|email|hit up|hit|call on) ${WHO} (up )?for|put (it|that|this|estimate) (out|up|in) for|(fire|shoot|send) (off|out|over)) (${WHO} |his |their |out )?approval`,
      `(send|resend|ship|shoot|text|email|fire|forward|push|kick|submit)( off| out| over)? (${WHO} )?(that |this |new |updated |revised )?(estimate|approval (link|request)|(total|price|numbers?|link) (to|for) approv\\w+)`,
      `(send|resend|ship|shoot|text|email|fire|forward|push|kick|submit|get|pass) (it|that|this|(this |that )?estimate)( (off|out|over|along))*( to ${WHO}| for * approval|(?<=send it|off|out|over)$)`,
      `(ask|get|have) ${WHO} (to )?(approve|ok|okay|sign|(look|review) * (approve|sign))|(check with|contact|reach out to) ${WHO} for approval`,
      `ask ${WHO}($| if (we can|i can|it is ok|(he|she|they) * (approve|approved|repair|work|PART)))|get (it|this|that|estimate|PART) approved|run (it|that|this|estimate) (by|past) ${WHO}`,
      `(put|get) (it|that|this|estimate) in front of ${WHO}`,
    ],
    unless: 'approval status|invoice|receipt',
    continues: '^(he|she|they) can (approve|ok|okay|sign|look)',
    mayMention: ['figures'],
    passesOver: 'approve or decline',
    knows: `link total price revision revised updated version copy phone cell inbox look review sign signature see decide more repairs final other chance email text`,
    gist: [
      'send|resend|text|email|shoot|fire|forward|push|kick|submit|nudge|remind|ping',
      'estimate|approval|approve|link',
    ],
    plan: forTheJob,
  },
  {
    tool: 'send_customer_message',
    does: 'send that to the customer',
    kind: 'command',
    examples: [
      'Text the customer that the truck is ready',
      'let Jordan know we are running late',
      'text her the part comes tomorrow',
    ],
    cues: [],
    dictation: new RegExp(
      String.raw`(?:tell ${RECIPIENT} (?:by|via|in an?) (?:text|e-?mail)|(?:text|message|tell|e-?mail|notify|sms|ping|update) ${RECIPIENT}|let ${RECIPIENT} know` +
        String.raw`|(?:write|reach out|get (?:word|a message|a text)) to ${RECIPIENT}|ask ${RECIPIENT} (?:by|via|in an?) (?:text|e-?mail)|send ${RECIPIENT} this(?= \S+ \S+ \S+)|(?:send|shoot|drop|give|fire|leave) ${RECIPIENT} an? (?:quick )?(?:text|message|note|e-?mail|update|line|heads up)|(?:send|shoot|fire(?: off)?|send off|send out|shoot off|shoot over|get) an? (?:quick )?(?:text|message|note|e-?mail|update)(?: to ${RECIPIENT})?)` +
        String.raw`\b(?!(?: again)?(?: with| about)? (?:the|that|this|an?)(?: new| updated| revised)? (?:estimate|quote|invoice|approval)(?: link| request)?(?:\W*$| for| to| and| so| again| one more| please)|(?: again)? (?:for|to) (?:an? |the |their |his |her )?(?:approv|ok|sign|auth))` +
        String.raw`(?:,? and (?:say|tell \w+|let \w+ know)| (?:letting \w+ know|telling \w+|to say))?`,
      'i',
    ),
    hints: ['^tell (him|her|them)(?! (by|via|in) (text|email))'],
    plan: message,
  },
  {
    tool: 'get_customer_approval_status',
    does: 'check the approval',
    kind: 'read',
    examples: [
      'Has the customer approved it',
      'am I good to go on the alternator',
      'did we hear back from Jordan',
      'can I start on it',
    ],
    cues: [
      '(heard|hear) anything|any (answer|word|response|reply|decision)|(can|may) (i|we) go ahead',
      'approved?|approval|declined?',
      'good to (go|start|order)|(clear|cleared|ok|okay) to (go|start|order|proceed)|green light|go ahead (on|yet|from)',
      `(hear|heard|word|anything|answer|response|reply|news) * (back|from ${WHO})`,
      '(customer|PERSON|he|she|they) * (respond\\w*|repl\\w+|answer\\w*|(get|got|gotten) back|decided?|say|sign|signed|ok|okay|bite|go for)',
      `waiting (on|for) ${WHO}|^can (i|we) (start|proceed|begin|get started)|is (it|that|this|JOB|PART|job) (sold|go)`,
      '(get|got) * (answer|response|reply)|(he|she|they|customer|PERSON) (say|said|think|looked|seen|opened) * estimate',
      'verdict|(he|she|they|customer|PERSON) on board|estimate * (signed|sold)',
    ],
    plan: forTheJob,
  },
  {
    tool: 'record_customer_decision',
    does: "record the customer's decision",
    kind: 'report',
    examples: [
      'Jordan okayed the alternator by phone but not the brakes',
      'customer declined everything at the counter',
    ],
    cues: [
      '(customer|PERSON|JOB|he|she|they|wife|husband) * (approved|declined)',
      '(customer|PERSON|he|she|they) * ((texted|emailed|replied|answered|wrote)( me| us)?( back)? (yes|no|go ahead|ok|okay|do it|go for it)|it is (go|no go|yes|no))',
      '^(mark|record|log|put) * (approved?|declined?|approval)|^(phone|verbal|text|email) approval',
      '(customer|PERSON|he|she|they) * (with (yes|no)$|told (me|us) to (go ahead|do it)|not doing (PART|it|work|repair))',
      '^(got|i got|we got|have|just got) (\\w+ ){0,2}approval',
      '^(PART|estimate|it|everything) (is |was |are )?(approved|declined)|^(approved|declined) (by|over|in|via)',
      '(customer|PERSON|he|she|they|wife|husband) * (it is go|good to go on|(said|says) (to )?(do PART|skip|hold off|forget|not to (do|bother))|wants (it|everything|work) done|is not interested)',
      '^(put|mark) (him|her|them|PERSON|customer) down (as|for) (yes|no)',
    ],
    unless: `(not|never|nobody|no one) (\\w+ ){0,2}(approved|declined)|${PRETENDING}|should|would|approved (so )?order`,
    continues:
      '^(not |no |yes |by |over |in person|on |PART|(he |she |they )?(approved|declined|is|wants)|(wants to )?(hold|wait|skip|pass))',
    leadsOnlyWith: 'phone|called|texted|text|email\\w*|in person|counter',
    mayMention: ['figures', 'days'],
    knows: `do call phone rang voicemail hung line text sms message email mail wrote counter desk lobby waiting room face person
      stand stop walk drop swung came by talk spoke speak heard reach caught hear confirm told tell says answer response reply word
      verbally minute ago earlier second estimate price total amount items lines recommended written quoted replacing fixing
      rest not no but except only skip hold wait pass leave without much money expensive afford cost sell trade elsewhere somewhere else think
      mom dad son daughter mother father manager himself herself fix replace proceed start problem after`,
    passesOver: '(not |is not )?(happy|thrilled|crazy|mad|upset|grumbled|complained) .* but',
    plan: recordDecision,
  },
  {
    tool: 'simulate_customer_approval',
    does: "simulate the customer's answer",
    kind: 'command',
    examples: ['Simulate the customer approving', 'pretend they declined'],
    cues: [
      `(for |in )?(${PRETENDING}|act like|act as if) * (approv\\w+|declin\\w+|yes|no|reject\\w*)`,
      '(say|have|make) * (approv\\w+|declin\\w+) (for|in) demo',
    ],
    knows: `estimate said says turn response answer link click tap quote purposes sake test run sign accept`,
    plan: ({ workOrder, shape }) => ({
      arguments: {
        workOrder,
        status: /\b(?:declin\w+|no|reject\w*)\b/.test(shape) ? 'declined' : 'approved',
      },
    }),
  },
];
