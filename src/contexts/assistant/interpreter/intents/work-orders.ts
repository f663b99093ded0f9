import { forTheJob, pick, withNothing, type Intent } from './intent.js';

export const workOrderIntents: Intent[] = [
  {
    tool: 'get_work_order',
    does: 'open that work order',
    kind: 'read',
    examples: [
      'Open work order 1842',
      'pull up the camry',
      'I am working on the transit now',
      'what is the complaint on this one',
    ],
    cues: [
      '^(can|could) i (get|see|have|show|open) JOB( ticket)?$|JOB * open it$|JOB (up )?on (my )?screen|(going to|about to|time to) (start|work) on JOB|^(show )?what is on JOB$',
      '^(open|show|get|grab|load|start|start on|see|do|work on|back to|back on|over to|pull|bring|select|hand|i need|i want) (me )?(that |this )?(ticket )?(for |on )?(JOB|PERSON)( (ticket|vehicle|job|one))?( up| back up| now| next| instead)?$',
      '^(open|show|pull|bring) (that |this |current |my current |active |my )?(ticket|job|it|NTH)( up| back up)?$',
      '^(i am|we are) (back |now )?(on|working on|starting|starting on|moving to|switching to) JOB',
      '^JOB$',
      '(what|why) * (in for|here for|in here|complaint|concern|complaining|come in|came in|brought in|bring it in)',
      '(what|which) (job|ticket) * (on|open|this)$',
      'what * (customer|PERSON|he|she) (say|saying) (is|was) wrong',
      '^(show|what are|what is in|any) * notes',
      '^(open|show|see|hop on|get on|jump on) (ticket |job )?(for |on )?(JOB|PERSON)',
      'JOB * on (my )?(tablet|screen)|JOB * (active|current) (job|ticket)',
      '^(pull|bring|get|throw|put|pop) (JOB|PERSON)( ticket| vehicle| job)? (back )?up',
    ],
    hints: ['JOB * (up|open)$', '^(open|show) * JOB', '^ticket', 'complaint'],
    unless:
      '^(open|show|see) * (estimate|history|diagnosis|schedule|status|invoice|inspection|customer$)|^open (ticket|job) (for|on) * (complaint|for|says|states)',
    plan: ({ workOrder, slots, dialogue }) => {
      if (slots.job || !slots.nth) return { arguments: { workOrder } };
      const listed = pick(dialogue.listed, slots.nth);
      return listed
        ? { arguments: { workOrder: listed } }
        : { ask: 'Which work order?', detail: 'job', prefix: 'the' };
    },
  },
  {
    tool: 'list_open_work_orders',
    does: 'list the open work orders',
    kind: 'read',
    examples: [
      'What do I have next',
      'list my jobs',
      'what is on my plate today',
      'how many cars are in the shop',
      'what am I working on',
      'what is waiting on me',
      'show me everything that is still open',
    ],
    cues: [
      '^(what is|anything|what else is) (left|new|next|pending|up)( WHEN)?( to do)?$|^what (all |else )is open|what (work|else) (do|have|is)|(should|do) i (do|work on|start on|tackle|grab)( next| now| NTH)?$',
      '(my|open|active|all|our|current|assigned|outstanding|many|list|WHEN) (\\w+ )?tickets',
      '(tickets|every ticket) * (open|assigned|mine|i have|i got|we have|we got|left|waiting)',
      '(my|on) (plate|list|queue|board|workload|lineup|docket|deck)|^what is lined up',
      'what (else )?(do|have|did)? ?(i|we) (got|have|get)( left| next| going| going on| open| lined up| coming up| to do| to work on| in shop)*( for)?( WHEN)?$',
      '(what is|who is|what) (up )?next',
      'my day|are mine|assigned to me|next (job|ticket|vehicle)|(what is|anything|everything)( still| that is)? (open|in shop|waiting)$',
      '(everything|all|what) * (we have got|we got|we have|still) open',
      '(have|got|put) me on|(waiting on|lined up for|left for) me|tickets * my name|(up|next) after this',
      'what (am i|are we) * (working on|doing)( WHEN)?$|what is (still )?(not finished|unfinished|not done|in progress)',
    ],
    hints: [
      'tickets',
      'board',
      'what * (i|we) * work(ing)? on',
      'how many vehicle',
      'anything (else )?(waiting|for me)|anything else$',
    ],
    unless: 'JOB|PERSON|BAY|PART|^find tickets (for|with)',
    plan: withNothing,
  },
  {
    tool: 'search_work_orders',
    does: 'search the work orders',
    kind: 'read',
    examples: [
      'Search work orders for brake noise',
      'do we have any jobs for Priya',
      'find the ticket with the battery light',
      'any hondas in the shop',
    ],
    cues: [
      '(find|any|which|what|have|got|show|list|there) * (tickets?|job) * (for|with|about|under|mention\\w*|on|has|have|had|from|matching) \\w+',
      '^find (all |any )?(JOB|PERSON)( tickets?| vehicle| job)?$',
      '(find|any|all) (JOB|PERSON|PART) tickets?',
      '(any|have|got|many) (JOB|PERSON) (in|here|open|on board)',
      '^find (tickets|ticket)',
      '(which|what) (vehicle|one) * (came in|is in|was in|here) (for|with) \\w+',
      'anything (open |in )?(for|under) PERSON|anything open (on|for) JOB',
      'anything * system (for|under|on)|^find (JOB|PERSON|\\w+) in system',
      '^find one (with|that)(?! * (MONEY|WHEN|warranty|margin))|(every|all) tickets? (for|on|with)',
    ],
    unless:
      '(for|on) (me|WHEN|my \\w+|board)$|my name|^(i )?need|estimate|approval|approved|status|total|PART (for|on) (this|that)',
    plan: ({ slots, text, given }) => {
      const tail =
        /\b(?:for|with|about|under|mention\w*|matching|has|had) (?!.*\b(?:jobs?|tickets?|orders?)\b)(?:the |a |an |any )?(.+)/.exec(
          text,
        )?.[1];
      const afterNoun = /\b(?:jobs|tickets|orders|ros) (.+)/.exec(text)?.[1];
      const query =
        given.query ??
        slots.job?.reference ??
        tail ??
        afterNoun ??
        slots.parts?.[0]?.phrase.replace(/s$/, '');
      return query
        ? { arguments: { query } }
        : { ask: 'What should I search for?', detail: 'query' };
    },
  },
  {
    tool: 'get_job_status',
    does: 'give the status of that job',
    kind: 'read',
    examples: [
      'What happened with the Ford?',
      'where are we at on 1842',
      'catch me up on the camry',
      'what is holding up the van',
      'is the transit ready',
    ],
    cues: [
      'where (we|things) (are|stand)|where is JOB|how (are|is) * (looking|doing) (on|with)|^(check|checking) (on|in on) JOB|anything new (on|with)|asking about',
      'what (is |was )?(happened|happening|going on|up with|story|deal|latest|word on JOB|situation|holding|hold ?up|left|scoop|status)',
      'where (are|do|did|is|does) (we|things|i|it|JOB|this|that) * (at|stand|standing|on|with|leave off|left off)',
      '(catch|fill|bring) me (up|in)|up to speed|rundown|run down|recap|lowdown|summary|summarize|progress',
      '(status|update)( check| update)?( (on|of|for))? (JOB|PERSON|this|that|it|ticket|job)|(JOB|job|ticket) status|^status$',
      'how (is|are) * (JOB|it|job|we) * (coming|going|looking|doing)|how far along',
      '(is|will) (JOB|it) * (ready|done|finished|scheduled|booked)|when is (JOB|it) (scheduled|booked|due|going in)|waiting on (for|with) ',
      '(state|movement|news|progress) (of|on|with) (JOB|PERSON)',
    ],
    hints: ['PERSON', '(this|that) (job|ticket)', 'status', 'JOB', 'what * waiting (on|for)'],
    unless:
      'recap * diagnosis|everything(?! that is happened)|waiting on me|status (of|on) * (order|po|PART|parts|approval)|(order|po|parts|approval) status',
    plan: forTheJob,
  },
  {
    tool: 'add_work_order_note',
    does: 'add that as a note',
    kind: 'command',
    examples: [
      "Note customer states don't order the pump till Friday",
      'add a note to 1842 that the hood latch sticks',
      'jot down keys are in the drop box',
    ],
    cues: [],
    dictation: new RegExp(
      String.raw`(?:(?:add|make|put|leave|take|write|log|drop|stick|attach|create|record|enter|throw|toss|slap|tack|save|keep|file|post|pin|start|type)(?: in| down| on)?(?: me)?(?: an?| another| this)?(?: quick| new| internal| shop| tech| little| short)? (?:note|comment|memo)s?` +
        String.raw`|(?:put|write|add|stick)(?: this| it)?(?: down)? (?:in|on|to) (?:the |my )?(?:notes?|comments|(?:ticket|work order|r\.? ?o|file)(?= that\b|\s*[:,]))` +
        String.raw`|(?:write|(?:put|add|write|remember|record|save) this) (?:in|on|to) the (?:ticket|work order|r\.? ?o)(?= (?!with|and|at|for)\w+ \w+ \w+)|i (?:want|need) (?:it|this) (?:noted|on record|written down)|document(?= that)|^comment(?= on| that)` +
        String.raw`|(?:new |quick |internal |tech |shop |staff |office |private |job |ticket |side |another |one more |just a |a )?(?:note(?!(?<=that note)\W*$)|noting|notate|memo)(?: down)?(?: to self)?|^notes(?=(?: \w+){4})(?! on| for)|^notes(?=(?: \w+){8})|(?:just )?so it'?s (?:on (?:the )?record|written down|documented)|for (?:the|our|my) (?:notes|records?|file)(?: only)?|(?:jot|write|take)(?: this| it)? down(?! (?:the|a|my) (?:finding|diag))|jot)` +
        String.raw`\b(?: of\b)?`,
      'i',
    ),
    plan: ({ workOrder, given }) =>
      given.dictated
        ? { arguments: { workOrder, note: given.dictated } }
        : { ask: 'What should the note say?', detail: 'dictated' },
  },
  {
    tool: 'cancel_work_order',
    does: 'cancel that work order',
    kind: 'command',
    examples: [
      'Cancel work order 1843, the customer sold the car',
      'void this ticket because it is a duplicate',
    ],
    cues: [
      '(cancel|void|kill|scrap|delete)( out)? (this |that |his |her |their |whole |entire )*(JOB|PERSON|ticket|job|repair)(?! (JOB |WHEN )?(appointment|booking|invoice|order|slot|po|reservation|spot))',
      '(close( out)?|mark) (JOB|ticket|it) (as )?cancell?ed',
    ],
    unless:
      '(cancel|void) * (appointment|booking|invoice|slot) (for|on)|(JOB|PERSON) (for )?WHEN$|(JOB|PERSON) for WHEN|(off|from) (\\w+ )?(estimate|schedule|bill)|^\\w+ (JOB |PERSON )+(\\w+ )?(appointment|booking|slot|invoice|spot)',
    mayMention: ['figures', 'days'],
    continues: '^(?!open|show|what|list)',
    knows: `reason altogether completely never showed no show duplicate`,
    plan: ({ workOrder, slots, text, given, command }) => {
      const named = [slots.job?.phrase ?? [], 'ticket', 'job', 'work order', 'ro', 'repair'].flat();
      const ends = named.map(
        (phrase) =>
          new RegExp(
            `^(?:(?!(?:it|because|since|reason|he|she|they|customer) )\\S+ ){1,9}?${phrase}\\b`,
          ).exec(text)?.[0].length ?? 0,
      );
      const tail = text
        .slice(Math.max(...ends))
        .replace(
          /^(?: (?:altogether|completely|because|since|cause|as|cancell?ed|the(?= reason)|reason|is|please))*/,
          '',
        )
        .trim();
      // The reason may come first: "she sold the car, kill that ticket".
      const lead = command
        ? text.slice(0, text.lastIndexOf(command.text)).trim()
        : /^(.+ .+) so (?:cancel|void|kill|scrap|delete) /.exec(text)?.[1];
      const reason =
        given.reason ??
        (lead && !/ (?:because|since|reason) /.test(command?.text ?? text) ? lead : tail);
      return reason
        ? { arguments: { workOrder, reason } }
        : { ask: 'Why is it being cancelled?', detail: 'reason' };
    },
  },
  {
    tool: 'get_asset',
    does: 'describe the vehicle',
    kind: 'read',
    examples: [
      'What engine is in this truck',
      'read me the VIN',
      'how many miles are on it',
      'what year is the camry',
    ],
    cues: [
      'vin|mileage|odometer|odo|how many miles|miles (on|does)|(license )?plate( number)?|tag( number| on)|trim',
      '(what|which) (size |kind of |model )?(year|engine|motor|model|make|color)|engine size',
      'what (type of )?(JOB|vehicle) is (it|this|that)',
      '(what|which) (size )?PART (in|is in|(this|it|JOB) has|does * have|is (it|this|that)$|has * got)',
      '(vehicle|JOB|asset) (info|information|details|specs?)|(specs?|details) (on|for|of) * (vehicle|JOB)|tell me about * vehicle',
      '(what|which) vehicle (is|does|am)',
      '(what|which) PART did * come with',
      'is (it|this|that|JOB) * (v6|v8|diesel|liter|4x4|wheel drive|ecoboost)',
    ],
    unless: 'my plate|VIN|vehicle do i have',
    hints: ['^what * (vehicle|engine|motor)|wise|miles'],
    plan: forTheJob,
  },
  {
    tool: 'get_customer',
    does: "give the customer's details",
    kind: 'read',
    examples: ['Whose truck is this', "what's the customer's phone number", 'how do I reach Priya'],
    cues: [
      'whose|who (is|owns|brought|dropped|does) * (customer|JOB|this|it|vehicle|belong)|who owns',
      '(phone|cell|contact|callback) (number|info|information|details)|(customer|PERSON|his|her|their) (name|number|phone|cell|email|contact|info|information|details|address)',
      '(number|email|phone|contact) (for|on file)|how * (reach|contact|get hold of|get ahold of|call)',
      'who (do|should) i call',
      'in touch with|name (is )?on * (ticket|job|JOB|one)|who (customer|it belongs)( is)?|number * (reach|call|customer)',
      '(can|do) i reach|who am i calling',
    ],
    hints: ['^(who|what) * customer', 'customer (on|for) JOB', '^(show|open|find) customer'],
    unless: 'PHONE|EMAIL|who is (up|next|coming|in)',
    plan: forTheJob,
  },
];
