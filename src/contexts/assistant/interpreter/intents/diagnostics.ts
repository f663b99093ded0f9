import { fits } from '../cues.js';
import { anyOf, capitalised } from '../hearing/rewrite.js';
import { forTheJob, type Context, type Intent, type Step } from './intent.js';

const FAULT =
  anyOf(`fail(?:ed|ing|s|ure)?, bad, shot, dead, died, toast, fried, cooked, gone, junk, trashed, smoked, kaput, done for, no good,
  worn(?: out)?, wore out, crack(?:ed|s)?, leak(?:ing|s|y|ed)?, seeping, weeping, pissing, puking, spewing, gushing, oozing, dripping, seized, frozen, stuck, sticking, binding, broken?, snapped,
  torn, ripped, split, blown, blew, bent, warped, scored, grooved, glazed, frayed, corroded, corrosion, rusted, rotted, rotten, loose, stripped, burnt,
  burned, melted, shorted, chafed, rubbed through, clogged, plugged, fouled, dirty, contaminated, weak, noisy, grinding, whining, squealing, squeaking,
  slipping, rattling, knocking, clunking, howling, misfiring, overheating, overcharging, undercharging, pulling NUM amps, key off, faulty, defective, damaged, missing, collapsed,
  swollen, bulging, bald, low, metal (?:to|on) metal, down to (?:metal|backing|cords), (?:has|have|got)(?: \\w+)? play, play in, out of spec, crapped out,
  gave (?:out|up), went out, going out, on (?:its|it is) (?:way out|last legs), had it, culprit, (?:is|was) (?:problem|cause|issue), open circuit, no output, screaming, screeching, growling, humming, chirping, clicking, buzzing, smoking, hanging up, hung up(?! with| on (?:me|him|her|PERSON)| phone), burst, short, chewed, pitted, sheared,
  disconnected, unplugged, sulfated, discharged, drained, restricted, soft, spongy, sloppy, dry rotted, cupped, thin, tore, shredded, crushed, kinked, quit, stopped \\w+ing,
  (?:blew|burned|burnt|shorted) out, giving (?:out|up), (?:below|under) (?:spec|min\\w*), seep, drip, bit dust, kicked bucket, took (?:dump|crap), acting up, at fault, shorting, arcing, cutting out, missfiring, intermittent, inop\\w*, no bueno, let go, racket, flunked, (?:came|fell|popped|jumped) (?:off|loose), hanging (?:by|off|down), down to (?:nothing|wear|rivets), about gone, sparking, overheated, bound up, gave way, popped, tripped, slop, wobble, busted, messed up, chafing, pinched, (?:is|are) (?:out|history)$, gummed up, carboned, separated, delaminat\\w+, nicked, punctured, hole, puddle, lazy, erratic, faulted, boiling, (?:coming|pouring|running|spraying) out, falling apart, fell apart, came apart, shredding, wiped(?: out)?, roasted, no longer \\w+ing, scrap, garbage, trash, noise, drawing, draining, dragging, wobbl\\w+, locked up, burnt out, out of balance, wet, flat, nail, expired, tired, wasted, hosed, beat, done in, not good, problem, (?:stick|whine|grind|squeal|squeak|slip|rattle|knock|clunk|howl|bind|drag|click|chirp|growl|seep|weep|drip|smoke|bounce|overheat|flicker|stall|skip|shake|hum)s, shaking, flickering, vibrat\\w+, contamination, voltage drop, crusty, rusty, oily, soaked, saturated, resistance, ripple, bypassing, surging, stalling, dying, weather checked, stretched, walking, misaligned, cross ?threaded, rounded, shattered, blocked, jammed, gouged, heat checked, groaning, whistling, hissing, ticking, shimmy, pulsat\\w+, out of round, uneven, bubble, screw in, no start,
  not (?:charging|working|holding|hold|putting out|engaging|spinning|cooling|opening|closing|charge|work|turn\\w*|crank\\w*|engage),
  (?:only )?(?:putting|puts) out, only (?:holding|making|charging|reading|showing|getting), burned up, burnt up, (?:reading|reads|showing|shows|measures|tested at|charging at)(?: only| just)? NUM, NUM volts?,
  (?:tested|tests|checks|checked) (?:out )?(?:good|fine|ok|okay), needs? (?:to be )?(?:replac\\w+|changed|changing)`);

/** What a sound part does. "Not charging" reports a fault, where "not leaking" denies one. */
const FUNCTION = anyOf(
  'charg, work, hold, putting, output, crank, start, spark, turn, good, power',
);

const SYMPTOM =
  anyOf(`misfire, (?:parasitic|key off) (?:draw|drain), (?:vacuum|PART) leak, no (?:spark|compression|crank|charge(?! on labor| for)),
  low (?:compression|voltage), (?:charging|system|output|PART) voltage (?:is |at |only )+, failed (?:load|smoke|pressure|compression|charging) test`);

const LEAD_IN =
  /^(?:(?:ok|okay|so|well|yeah|yep|alright|and|please)\W+)*(?:(?:log|record|put down|write down|write up|document|enter|add|save)(?: (?:a|the|my|this))?(?: (?:finding|diagnosis|diagnostic|diag))?(?: (?:that|as|of))?|(?:my |the )?(?:finding|diagnosis|diag)(?: is)?)\b\W*/i;

/** A general truth, advice to someone, or a fault in the shop's own equipment. */
const SOUNDS_LIKE_TALK = `^(knock|split|break|crack|work|pry|tap) PART * (loose|with)|(would|can|will) (?!not|need)\\w+|you(?! can (see|hear|feel|smell))|somebody|someone|anybody|every time|floor(?! pan| board)|shop|office|lift|hoist|whiteboard|air PART|tool PART|code (for|to)|quart low|(one|vehicle|job) (i|we) (did|had)|other day|(one|vehicle|job) (from )?WHEN (had|was)|(he|she) (is|wants)`;
const ASKS_TO_RECORD = 'log|record|document|diagnosis|(put|write) (it |that )?(down|up)';

function recordFinding({ workOrder, words, text, shape, slots, given }: Context): Step {
  // A code that was spelled out is stored as a code.
  const spelledOut = slots.codes?.some((code) => !words.toUpperCase().includes(code));
  const said = spelledOut
    ? text.replace(/\b[pbcu]\d\w{3}\b/g, (code) => code.toUpperCase())
    : words;
  const finding = given.finding ?? said.replace(LEAD_IN, '');
  const troubleCodes = slots.codes?.filter(
    (code) => !fits(`(no|not( a)?) ${code.toLowerCase()}`, text),
  );
  if (!finding) return { ask: 'What did you find?', detail: 'finding' };
  const isTalk = !given.finding && fits(SOUNDS_LIKE_TALK, shape) && !fits(ASKS_TO_RECORD, shape);
  return {
    arguments: { workOrder, finding: capitalised(finding), troubleCodes },
    doubt: isTalk ? 'That may not be about this job.' : undefined,
  };
}

export const diagnosticIntents: Intent[] = [
  {
    tool: 'record_diagnostic',
    does: 'record that as a finding',
    kind: 'report',
    examples: [
      'The alternator failed',
      'got a p zero three oh one',
      'found a cracked radiator hose',
      'water pump is leaking',
      'it needs a new starter',
    ],
    cues: [
      `PART * ${FAULT}`,
      `${FAULT} * PART`,
      'CODE',
      '^((i )?found|(i )?diagnosed) * PART|^(log|record|put down|document|write up) * PART * (cause|diagnosis)',
      `^(log|record|put down) (that )?(\\w+ ){1,6}${FAULT}`,
      SYMPTOM,
      '^(log|record|put down|write down|write up|document|enter|add|save) (my |this )?diagnosis',
      '^(my )?diagnosis (is )?(?!history|on JOB$|for JOB$|so far)\\w+',
      '^(it |this |she |JOB |this one |this thing )?(is going to |going to |will )?needs? (new |front |rear )*PART( and \\w* ?PART)?$',
      '^(it is|turned out to be|turns out it is|problem is|cause is|traced it to|narrowed it down to|condemn\\w*) (definitely )?PART',
    ],
    unless: [
      `(is|was) not PART that|(road )?tested (good|fine|ok) * (close|mark|complete)|(not|never|no|nothing|no longer) (?!${FUNCTION})(\\w+ ){0,2}?(?!not|no )${FAULT}`,
      'write it up$(?<=JOB.*)|HOURS|MONEY|stock|estimate|options|cheapest|supplier|(NUM|one) (mm|psi)|\\d/32|inspection|back ?order\\w*',
      '^(find|show(?! CODE)|open JOB|order|compare|check(?! engine)|price|clear|erase|get|return|replace|replaced|fixed|swapped|changed|ask|tell)',
      '(?<!scanner |scan |tool |tester |meter |test )(says|said|states|thinks|claims|reports|complains)|(i|we) (replaced|fixed|swapped|changed|cleared|erased)|(showed up|arrived|came in(?! dead| with)|paid|refund)|start ticket',
      '(guys|ladys|kids) PART|my (own )?(PART|vehicle|JOB)|(on|in) my|(his|her) (own )?(PART|vehicle)|shop PART|NTH|other (one|vehicle)',
      '(?<!heater )core|(green|yellow|red) (it|that|them)|(call|make|give) (it|that|them) (green|yellow|red)|(mark|rate|flag) * (green|yellow|red|urgent|watch|good)|(going|goes|go|went|send it|sending it) back|(in|out of) box',
      '(in|at) (shop|office|home)|common|on these|tend to|known for|notorious',
    ].join('|'),
    continues: `^(?!find|show|order|add|what|which|how|is|do|get|send|check|compare|price|any|open|note|tell|text|ask|see|look|shop|who|can|i need|put|write|clock|estimate)`,
    hints: [
      '^(log|record|put down|document) * PART',
      '^(\\w+ ){0,3}PART (?!ordered|approved|installed|arrived|replaced|finished)(\\w+(ed|ing)|came|went|got|will not|does not)',
      '^(\\w+ ){0,3}PART (is |are |has |looks |keeps )(?!all set|replaced|done|here|in|on|fine|good|ok|ready|installed|finished|approved|ordered|at)',
    ],
    mayMention: ['figures', 'days', 'one word'],
    knows: `complaint concern failure start crank took block drive trace track narrow isolate measure verify found find see saw look like seem appear turn notice spot discover confirm verify test retest check inspect
      scan scanner tool pull read run ran throw store pending active history hard code light fault result cause root reason issue
      trouble diagnosis report update note hook meter scope load smoke pressure compression voltage volts amp current output charging
      system drove drive road after under behind near inside underneath where between by top bottom end lot ton bunch bit couple few plenty major minor
      small slight heavy severe nasty huge tiny excessive obvious visible signs evidence completely badly almost nearly only very no not
      upper lower inner outer main primary secondary internal external positive negative high open zero cylinder bank hood cold hot idle
      oh wow yikes sure enough there`,
    passesOver:
      '(\\w+ )?(PART|CODE).*|(?<=diagnosis).*|(misfire|draw|drain|leak|spark|compression|crank|voltage)\\b.*|^(log|record|put down|write down|document) .*',
    plan: recordFinding,
  },
  {
    tool: 'get_diagnostic_history',
    does: 'read the findings',
    kind: 'read',
    examples: [
      'What did we find on this one',
      'what codes did it have',
      'show the diagnostic history',
      'has this been in before',
    ],
    cues: [
      'history|(show|what|any|previous|past|prior|last|earlier|list) * (diagnosis|code)',
      'what * (find|found|diagnosed?|wrong with|logged|recorded)(?! PART| options)',
      '(been|was|come) (in|here) before|last (time|visit)|(seen|had|done|worked) * before',
      '(prior|previous|past|earlier) (work|repairs?|visits?|problems?|service)',
      '(did|has|have) * (diagnosed?|log|logged|record|recorded)',
      '(recap|review|go over|hear) * diagnosis|what (did )?(i|we) (wrote|write|put) (down|up)',
    ],
    hints: ['diagnosis', '^(is|did|was|are) PART (bad|fail|shot|dead)', 'CODE'],
    plan: forTheJob,
  },
];
