import { anyOf, phrases } from './rewrite.js';

/** How a thing was said. Only a plain statement or command may change anything. */
export type Mood = 'plain' | 'question' | 'negated' | 'hedged' | 'aside';

const REQUEST =
  anyOf(`(?:can|could|would|will) you(?: guys| all| folks)?(?! not), (?:can|could) we(?= go ahead| get),
  i (?:need|want|would like)(?: you)? to, we (?:need|want) to, (?:i|we) have to(?= decline| pass| say no), you can(?! not| see| hear| feel| smell| tell| have| go(?! ahead)), need to, help me(?= file| make| open| start| book| add| register), lets, let us, let me(?= add| put| log| open| get| do),(?:i am )?going to(?= need| hop on| open| pass| decline| approve| go with| have to pass| say (?:yes|no)| skip), go(?= get| find| order),
  go (?:ahead|head|on) and, (?:we |you )?(?:might|may) as well, do me favor and, how about you, why do not you, time to, be sure to`);
const WARM_UP_WORDS =
  anyOf(`ok, okay, alright, all right, right(?! front| rear| side| PART), so, well, yeah, yes, yep,
  oh, hey, hi, yo, now, and, then, also, just, like, actually, great, good(?! to), cool, perfect, no problem, no worries, no thanks, that (?:sounds|looks|is) (?:good|fine|great|fair), that works, sorry, i think(?= (?:i will|i am going to) (?:pass|decline|approve|go)), sure, fine,
  anyway, quick question, quickly, sounds good, looks good, nice, sweet, but, plus`);
const WARM_UP = `(?:${WARM_UP_WORDS}|,)`;
const LEAD_IN = new RegExp(`^(?:(?:${WARM_UP}|${REQUEST})(?: |$))+`);
const ASKS_POLITELY = new RegExp(`^(?:${WARM_UP} )*${REQUEST} `);
// "On the Camry, is it done" asks; "the Camry is done" doesn't.
const JOB_IS_THE_SUBJECT =
  'JOB (?:(?:is|was|will|did|does|can|would|should) (?!PART)|ha[sd] )(?!(?:it|he|she|there|that|this|we|i|they|customer|any\\w*)\\b)';
const FRONTED_JOB = new RegExp(
  `^(?!${JOB_IS_THE_SUBJECT})(?:(?:on|for|about) )?JOB (?:, )?(?=\\S)`,
);
const UNGOVERNED = `(?<!\\b${anyOf('to, not, never, and, or, i, we, you, he, she, they, will, would, should, can, could, did, said, just')})`;
const TACKED_ON = `${UNGOVERNED} (?=start ticket|add (?:it|that) (?:as|at|for) |add that$|add (?:it|that) to (?:his|her|their) (?:account|file)|write it up$|send it(?: over| out)?$)`;
const AFTER_A_VERDICT =
  '(?<=works|good|fine|great|perfect|will do|best| one|NTH|oem|rebuilt|approved) (?=(?:put|add|send|order|throw|write|make|build|book) )|(?<=works|good|fine|great) (?=go ahead )';
const RESTART = new RegExp(
  ` (?:,|so|${REQUEST}) | (?=i (?:(?:will )?(?:approve|decline)|am (?:declined|rejecting))\\b)(?<!\\b(?:if|before|until|when|should|can|did|say|think|^do|(?:why|how|what) do) )|${AFTER_A_VERDICT}|${TACKED_ON}`,
  'g',
);

// "Bay 2 on Thursday for the Camry, book it" is "book bay 2 on Thursday for the Camry".
const VERB_LAST = new RegExp(
  `^(.+?)${UNGOVERNED} (?:, |so |and |${REQUEST} )*(book|log|record|mark|move|switch|cancel|reorder|add|start|remove|refund|schedule|reschedule) (?:it|that|them|those|him|her)\\b((?: \\w+)?)$`,
);

const QUESTION = new RegExp(
  `^${anyOf(`what, which, who, whose, when, where, why, how, is, are, am, was, were, did, does,
    do(?= (?:not )?(?:we|i|you|they)\\b), has(?= (?:[A-Z]+|customer|it|he|she|that|this|any\\w*|estimate|order|po|my|our|there|approval|ticket|supplier)\\b)(?! (?:CODE|PART \\w+ing)), have(?= (?:we|i|you|they|PART|parts|any|those)\\b), had, should, shall,
    can, could, would, will, may, any, anything, anyone, anybody, got any, tell me, remind me(?! to), wonder, i wonder,
    (?:check|see|find out|know|ask me) (?:if|whether|what|when)`)}\\b(?! not (?!we|i\\b|you|they|he|she|it|there|that|customer))`,
);
const TAG_QUESTION =
  /(?<!\b(?:not|on|to|front|rear|working|looks?)) (?:right|or not|or what|(?:is|did|was|has) not (?:it|he|she|they))$|(?<!\b(?:not|no|declined|without)\b.*) yet$/;
const NEGATED = new RegExp(
  `^(?:no |wait )*${anyOf(`(?:i |we |you )?(?:do not(?! we| you| they| i\\b)|never(?! been (?:here|in))|better not|declined(?! estimate$| (?:PART|it|work|repair) (?:done|fixed|replaced))), not(?! \\w+ing),
    no need, no reason, hold off, hold on, stop(?! (?:my |job )?(?:clock|time)), wait (?:on|to|before), nobody, no one,
    (?:i|we|you) (?:did|have|should|will|would|can|am|are) not`)}\\b`,
);
const HEDGE =
  phrases(`(?<!^ask \\w+ )if, unless, once, until(?! WHEN), as soon as, in case, whether, maybe, might(?! as well), may(?= be| have| need),
  probably, possibly, perhaps, could be, suppose, supposing, supposedly, apparently, allegedly, thinking, i think(?! i will (?:pass|decline|approve|go))(?! (?:i am|we are) going to (?:pass|decline|approve|go)), i bet, betting, my money\\w*, i guess, my guess, chances are, odds are, fingers crossed, (?:worst|best) case, rule out, (?:looking|checking|testing|listening) for(?= (?:\\w+ )?(?:leak|crack|short|draw|bad|loose|play)), as long as, provided, assuming, i doubt, not sure, suspect,
  wondering, hope, hopefully, (?<!(?:come|in|hour|hours|day) )later, eventually, not yet, not now, (?<!(?:to|will) )hold off, at some point, remind me, going to(?! hold off| do (?:it|repair|work|PART)(?<=not going to do \\w+)| need| pass| decline| approve| go with| have to pass| say| skip| be (?:late|back ?order)| hop on| open| dealer| another| other| shop| junkyard| auction),
  (?:i am|we are|was|were) about to, almost(?= \\w+ed), forgot, meant to, supposed to, should have, already(?= \\w+ed), (?<!declined |from )last (?:week(?:end)?|month|year|time|night|winter|summer), believe, used to, usually, always,
  (?:when|after|before) (?:i|we|he|she|they|you|customer|PERSON|lunch), (?:i|we|he|she) will(?! need| \\w+ it (?:himself|herself|myself|elsewhere)| have my \\w+ do it| do (?:oem|rebuilt|reman|premium|\\w+ one)| (?:put|do|install|book) it (?:on )?(?:in )?BAY| take| pass| approve| decline| have to (?:pass|say|decline)| go (?:with|oem)| use| do (?:NTH|BAY)),
  hunch, do not (?:log|record|write|save|add|put) (?:it|that|this|anything)(?: down)?(?: yet)?$, told (?:me|him|her|them|us) (?:to(?! go ahead$| do it$)|not), (?:said|says) (?:not )?to`);

const TELLS_OF_THE_PAST =
  'forgot|meant to|supposed to|should have|already|last \\w+|used to|usually|always|i think|i guess';
const PAST = new RegExp(
  `\\b(?:${TELLS_OF_THE_PAST}|(?<=is |is not )going to|(?<=he |they |PERSON )will)\\b(?=.*(?<! then) ,)`,
  'g',
);
const PLANS_AND_PAST = new RegExp(
  `\\b(?:${TELLS_OF_THE_PAST}|going to|about to|will)\\b(?=.*(?<! then) ,)`,
  'g',
);
const CANNOT =
  /^(?:no |i guess )?(?:i|we) (?:can not (?:afford|swing|wait|make|be)|do not (?:have|love|like|want to \w+ \w+ \w+|need (?!to)\w+))\b|^(?:no )?i declined to do/;
const TURNS_WORK_DOWN = /^do not do (?:work|repair|it|PART) (?:i am|we are) (?:declined|rejecting)/;
// "Cancel his booking, he will call us" hedges only what he will do.
const TRAILING_REMARK = new RegExp(
  `(?<= (?:he|she|they|PERSON|customer|my \\w+)) (?:will|might|may|(?:is|are) going to|${TELLS_OF_THE_PAST})\\b`,
  'g',
);
const ASKS_FOR_ONESELF = /^\w+ (?:me|my)\b|^start it\b/;

const NOT_OUR_BUSINESS =
  phrases(`(?:hand|pass|toss|throw|bring|grab) me (?!JOB|PERSON|BAY|ticket|estimate|up|options|PART options),
  coffee, pizza, sandwich, tacos?, burritos?, burgers?, donuts?, beer, (?:for|order|to|some|get|grab) lunch, weather, joke, game,
  radio(?= up| down| off), music, bathroom, flashlight, (?<!oxygen )sockets?, wrench, ratchet, impact, drill, pry bar, broom, (?<!for shop )rags,
  (?<!(?:pass|declined?) .*)my (?:phone|back|knee|wife|husband|kid|gloves|brother|sister|dad|mom|uncle|cousin|buddy|neighbor)s?, talking to, not you`);
const CLOCKS_ONESELF = phrases(
  '(?:clock|punch) me (?:back )?(?:in|out|on|off), (?:start|stop|pause) my (?:clock|timer?)',
);
export const FIRST_NAMES =
  anyOf(`mike, dave, joe, bob, steve, tony, tom, tommy, jim, jimmy, john, johnny, chris, dan, danny, carlos, luis, jose,
  rick, ricky, nick, matt, kevin, frank, eddie, ed, pete, paul, ray, greg, jeff, gary, larry, sarah, lisa, maria, jen, kim, marco, manny,
  dude, bro, buddy, boss, guys, honey, babe, kid`);
const CALLS_SOMEONE = new RegExp(
  `^(?:(?:hey|yo|hi) (?:${FIRST_NAMES}|PERSON)\\b(?! (?:approved|declined|called|said))|` +
    `(?:${FIRST_NAMES}|hey (?!(?:${WARM_UP}|what|how|when|where|why|JOB) )\\w+) (?:,|(?:can|could|did|do|are|have|would|will) you|you|go|order|grab|come)(?: |$))`,
);

const ENDS_ON_A_NAME =
  /\b(?:dude|bro|buddy|honey|babe|sir|maam)$(?<!^\w+|yes \w+)|^(?:sir|maam|honey)\b/;

/** Where a sentence's command stands: at its start, or as this shape after some background. */
interface Build {
  command?: string;
  startsWithACommand: boolean;
}

export function callsSomeone(text: string): boolean {
  return CALLS_SOMEONE.test(text);
}

export function withoutLeadIn(shape: string): string {
  return shape.replace(LEAD_IN, '');
}

/** Each place where a command could begin: the start, and after a pause or a "let's". */
export function openingsOf(shape: string): string[] {
  const restarts = [...shape.matchAll(RESTART)].map((at) => shape.slice(at.index + at[0].length));
  const start = withoutLeadIn(shape);
  const openings = [
    start,
    start.replace(FRONTED_JOB, ''),
    ...restarts,
    start.replace(VERB_LAST, '$2 $1$3'),
  ];
  return [...new Set(openings.map((opening) => withoutLeadIn(opening).replaceAll(' ,', '')))];
}

export function moodOf(shape: string, words: string, { command, startsWithACommand }: Build): Mood {
  const isPrivate = NOT_OUR_BUSINESS.test(shape) && !CLOCKS_ONESELF.test(shape);
  if (CALLS_SOMEONE.test(shape) || ENDS_ON_A_NAME.test(shape) || isPrivate) return 'aside';

  const openings = openingsOf(shape);
  const asked = words.trim().endsWith('?') && !ASKS_POLITELY.test(shape);
  // "I can't afford that, decline it" denies only its background.
  const denials =
    command && CANNOT.test(shape) ? [command] : openings.filter((at) => !TURNS_WORK_DOWN.test(at));
  // "I don't want the cheapest" may still narrow a comparison, which only reads.
  if (denials.some((opening) => NEGATED.test(opening)))
    return shape.includes('cheapest') ? 'hedged' : 'negated';
  if (asked || TAG_QUESTION.test(shape) || openings.some((at) => QUESTION.test(at)))
    return 'question';
  // In "I forgot to clock in, start my time", only the background is hedged.
  const meant = command
    ? shape.replace(ASKS_FOR_ONESELF.test(command) ? PLANS_AND_PAST : PAST, '')
    : shape;
  return HEDGE.test(startsWithACommand ? meant.replace(TRAILING_REMARK, '') : meant)
    ? 'hedged'
    : 'plain';
}
