import { fits } from '../cues.js';
import { capitalised, phrases, squeeze, titled } from '../hearing/rewrite.js';
import { jobPhraseIn } from '../slots/job.js';
import { vehicleIn } from '../slots/vehicle.js';
import type { Context, Intent, Step } from './intent.js';

const CREATE = '(add|create|set up|setup|enter|register|make|put in|start|sign up|check in)';
const NAME_ENDS =
  /\b(?:that|phone|numbers?|cell|mobile|e ?mail|at|with|his|her|their|she|he|and|as|to|in|into|who|set up|driving|drives)\b|[\d+@]/;
const NOT_A_NAME = phrases(
  'him, her, them, just, is, are, was, has, wants?, needs?, came, gets?, got, out, up, on, of, the, that, this, \\w+(?:lled|ked|ped|ting|ming)',
);
const BEFORE_THE_NAME =
  /^.*?\b(?:customer|client|walk in|account|profile|add|set up|sign up|enter|register|put|get)\b(?: (?:a|an|new|customer|client|record|account|profile|for|me|named|name|called|is|it|his|him|her|them|as|the|here|up|in)\b)*/;

function createCustomer({ text, slots, given }: Context): Step {
  const mailbox = slots.email?.split(/[@.]/)[0];
  const introduced =
    /\b(?:name is|name of|as a (?:new )?customer(?<=\b(?:him|her|them) as .*)(?! (?:his|her|name))|named|first name(?: is)?) (.+)/.exec(
      text,
    )?.[1];
  const rest =
    introduced?.replace(/\blast name(?: is)? /, '') ??
    text.replace(/^.*\bnew \w+ in(?:to)? the system /, 'customer ').replace(BEFORE_THE_NAME, '');
  const [spoken = ''] = rest.split(NAME_ENDS);
  const words = squeeze(
    spoken.replace(/\S+$/, (last) => (text.includes(`${last}@`) ? '' : last)),
  ).split(' ');
  const name =
    given.name ??
    words
      .filter(
        (word, at) =>
          at < 2 ||
          (word !== mailbox &&
            word !== 'dot' &&
            !words.slice(0, at).includes(word) &&
            !slots.email?.includes(word)),
      )
      .join(' ');
  if (!name || (!given.name && NOT_A_NAME.test(name)))
    return { ask: "What is the customer's name?", detail: 'name' };
  return {
    arguments: { name: titled(name.replace(/[.!]$/, '')), phone: slots.phone, email: slots.email },
  };
}

function ownerIn({ text, slots, given, setting }: Context): string | undefined {
  const named =
    /\b(?:for|to|under) (?!him|her|them|the|that|this|a |an )([a-z]+(?: (?!a\b|an\b|it\b|with|plate|vin|he\b|she\b)[a-z]+)?)/.exec(
      text,
    )?.[1];
  const onFile = /\b(?!his|this)([a-z]+)s (?:customer )?(?:account|file|profile|record)\b/.exec(
    text,
  )?.[1];
  const known = named ? jobPhraseIn(named, setting.names) : undefined;
  const sameName = known?.person && known.phrase === named;
  return given.customer ?? (sameName ? known.person : (named ?? slots.job?.person ?? onFile));
}

function createAsset(context: Context): Step {
  const customer = ownerIn(context) ?? context.dialogue.customerId;
  const vehicle = { ...vehicleIn(context.text), vin: context.slots.vin };
  // "She drives a Camry" may be only a remark.
  const isRemark =
    !vehicle.year &&
    !context.command &&
    fits('(he|she|they|PERSON) (drives?|has|have)', context.shape, 'at_start');
  if (!vehicle.vin && (!vehicle.make || isRemark))
    return { ask: 'What are the year, make and model?', detail: 'vehicle', prefix: '' };
  if (!customer) return { ask: 'Whose is it?', detail: 'customer' };
  return { arguments: { customer, ...vehicle } };
}

const BEFORE_THE_COMPLAINT = phrases(
  'for, with, about, because, complaint(?: is| of)?, complaining (?:of|about), (?:customer|he|she) (?:states|says), says, it is in for, (?:is )?(?:here|in|back) (?:for|with)',
);

const COMPLAINT_THEN_REQUEST =
  /^(.+?) (?:so )?(?:start|open|write|make|create|cut) (?:up )?(?:a |an |it |her |him )?(?:new )?(?:ticket|ro|work order|up)(?: (?:on|for) (?:it|that|her|him))?$/;

function createWorkOrder({ text, slots, given, dialogue, setting }: Context): Step {
  const asset = given.asset ?? slots.job?.reference ?? dialogue.assetId;
  if (!asset) return { ask: 'For which vehicle?', detail: 'asset' };

  let rest = text.replace(
    /^.*?\b(?:work order|repair order|ro|ticket|job|write up|check in)\b/,
    '',
  );
  rest = COMPLAINT_THEN_REQUEST.exec(text)?.[1] ?? rest;
  for (let job = jobPhraseIn(rest, setting.names); job; job = jobPhraseIn(rest, setting.names)) {
    rest = rest.slice(rest.indexOf(job.phrase) + job.phrase.length);
  }
  const lead = new RegExp(
    `^(?: *(?:${BEFORE_THE_COMPLAINT.source}|(?:on |for )?(?:it|that|him|her|them)\\b(?! is| will| has)|an?\\b))*`,
  );
  const complaint = given.complaint ?? rest.replace(lead, '').trim();
  const { odometer } = vehicleIn(
    text.replace(/\b(?:at|over|above|past|after|every) \d+ miles/, ''),
  );
  if (!complaint) return { ask: 'What is it in for?', detail: 'complaint' };
  return { arguments: { asset, complaint: capitalised(complaint), odometer } };
}

const NO_NEW_REQUEST = '^(?!add|open|start|create|write|show|what|new)';

export const checkInIntents: Intent[] = [
  {
    tool: 'create_customer',
    does: 'add that customer',
    kind: 'command',
    examples: [
      'New customer Alex Moreno four one five five five five oh one three four',
      'add Dana Whitfield as a customer',
    ],
    cues: [
      `(${CREATE} |put |(i |we )?(got|have|have got) )?new (customer|walk in)(?! (is|was) (here|waiting|coming))`,
      `${CREATE} (customer|account|profile)(?! note| approval| states| says)`,
      `(${CREATE}|put|get) * (as|in as) (new )?customer`,
      '(add|register|enter) \\w+ \\w+ (phone |cell |email |number )*(is )?(PHONE|EMAIL)',
      `${CREATE} (new )?(guy|lady|gal|man|woman|someone|somebody) (named|called)`,
      `(${CREATE}|put) \\w+ \\w+ (in|into|to) (our )?(system|customer|computer|books)`,
      '(\\w+ ){0,4}(first tim(e|er)|walk in|new (guy|lady|gal|face|one)|never been (here|in)) * (name|names|named)',
    ],
    continues: NO_NEW_REQUEST,
    knows: `first last name phone cell mobile email address contact reach spelled timer walk database books never before call goes by`,
    gist: [
      'add|create|set|enter|register|put|get|sign|make|start',
      'PHONE|EMAIL',
      'new|customer|system|profile',
    ],
    plan: createCustomer,
  },
  {
    tool: 'create_asset',
    does: 'add that vehicle',
    kind: 'command',
    examples: [
      'Add a 2016 Subaru Outback for Priya Nair',
      'new vehicle for Jordan, 2021 Honda Civic with 40000 miles',
    ],
    cues: [
      `(${CREATE} (new |another |second )?|new )vehicle`,
      '(add|register|enter|put in|attach|link) (his |her |their |PERSON )?(new )?(NUM )?(JOB( \\w+){0,2}|VIN|vin VIN)( (for|to|under|on) (?!estimate|screen|my|schedule|BAY|WHEN|ticket|lift|rack)| with| plate| vin| NUM|$)',
      '(he|she|they|PERSON) ((also |now )?drives?|(also )?(has|have|is got|got|bought) (new |another |second )?(vehicle )?(?=JOB))',
      '(put|add) (NUM )?JOB (on|to|under) (PERSON|his|her|their) (account|file|profile|record)',
      '(put|file) (NUM )?JOB (under|on file)',
      '(add|put) (it|that) (to|on|under) (his|her|their) (account|file)',
      'add (his|her|their|PERSON) (other|new|second) vehicle',
      '(he|she|they|PERSON) (has|have|got|has got|bought) (new|another|second) vehicle',
    ],
    unless: 'BAY|WHEN|HOURS|MONEY|PART',
    continues: NO_NEW_REQUEST,
    passesOver: '(plate|tag) .*',
    knows: `miles km kilometres odometer mileage clock plate tag license vin color year model second third account profile bought purchased picked brought belongs owns name fleet wife husband`,
    plan: createAsset,
  },
  {
    tool: 'create_work_order',
    does: 'open a new work order',
    kind: 'command',
    examples: [
      "Start a new ticket on Priya's Camry for a check engine light",
      'write up the transit for an oil change',
    ],
    cues: [
      '((create|start|make|write|write up|cut|set up|begin|(i |we )?need(?= ticket (for|on) * (complaint|for))) (new |another |fresh )?|(open |add |need |i need )?(new|another|fresh) )(ticket|job(?= (for|on) (JOB|PERSON)))',
      '(write up|check in) (JOB|PERSON)',
      '((create|start|make|open|cut) |JOB needs )(separate|second|its own) (new )?ticket',
      'open (ticket|job) (for|on) (JOB|PERSON|it|that|him|her)( JOB| vehicle)? (?!JOB|vehicle|and )\\w+ \\w+',
      '(\\w+ ){0,3}(JOB|PERSON) * (in|here|back|dropped off|towed in) (for|with) * (write (it|her|him) up|open (ticket|job)( on it| for it)?)$',
    ],
    continues: NO_NEW_REQUEST,
    mayMention: ['days'],
    knows: `states says complains complaining complaint concern because reason miles odometer mileage brought came`,
    plan: createWorkOrder,
  },
];
