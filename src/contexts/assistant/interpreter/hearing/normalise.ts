import { digitsFor } from './numbers.js';
import { anyOf, rewrite, type Rewrite } from './rewrite.js';
import { joinTroubleCodes } from './trouble-codes.js';

const WAKE_WORD = /^\W*(?:(?:hey|hi|ok|okay|yo)\W+)?(?:bay ?line|baseline|alexa)\b\W*/i;
const NOISE: Rewrite[] = [
  [/[‘’]/g, "'"],
  [/\[[^\]]*\]/g, ' '],
  [
    /(?<![\w-])(?:u+h+m*|u+m+|e+rm?|h+m+|a+h+|(?<!(?:\d|one|two|three|four|five|six|seven|eight|nine|ten) )m{2,})(?![\w-])(?! huh)[,.…]*/gi,
    ' ',
  ],
  [WAKE_WORD, ''],
];

const PUNCTUATION: Rewrite[] = [
  [/(?<=\d),(?=\d{3}\b)/g, ''],
  [/\b([ap])\.m\b\.?/g, '$1m'],
  [/\b(r|w|p)[./]o\b\.?/g, '$1o'],
  [/\$ ?(\d+(?:\.\d+)?)(?: dollars| bucks)?/g, '$1 dollars'],
  [/(?<![\w.])\.(?=\d)/g, '0.'],
  [/(\d)%/g, '$1 percent'],
  [
    /\b(\d{1,2}(?::\d\d)?(?:am|pm)?) ?[-–] ?(?=\d{1,2}(?::\d\d)? ?(?:am|pm)?\b(?![-\d]))(?<!\d-\d+-)/g,
    '$1 to ',
  ],
  [/&/g, ' and '],
  [/[,;!?—…]|[.:](?=\s|$)| - /g, ' , '],
  [/(?<!\d{4}|\d{4}-\d\d)-(?!\S*@)|(?<=\d{4})-(?!\d\d-)/g, ' '],
  [/[^\p{L}\p{N}\s,.:@'+/_-]/gu, ' '],
];

const CONTRACTIONS: Rewrite[] = [
  [/\bwon'?t\b/g, 'will not'],
  [/\blet's\b/g, 'lets'],
  [/\b(?:can'?t|cannot)\b/g, 'can not'],
  [/\bain'?t\b/g, 'is not'],
  [/\b(do|does|did|is|are|was|were|has|have|had|should|would|could)n'?t\b/g, '$1 not'],
  [/\bwho'?s(?= got\b)/g, 'who has'],
  [/\b(what|where|who|how|when|that|there|he|she)'?s\b|\b(it)'s\b/g, '$1$2 is'],
  [/\bits\b/g, 'it is'],
  [/\b(what|how|where|when)'?d\b/g, '$1 did'],
  [/\bi'?m\b/g, 'i am'],
  [/\b(i|we|what)'?ve\b/g, '$1 have'],
  [/(?<=\w)'s(?= got\b)/g, ' has'],
  [
    /(?<=\w)'s(?= (?:approved|declined|here|done|finished|all|completed?|back ?order\w*|not|an?|too|wrong|been|going|coming|gonna|getting|paying|good|fine|still|already)\b)/g,
    ' is',
  ],
  [
    /(?<=\b(?:one|two|three|four|\d|name|number|everything))'s\b|(?<=\w)'s(?= in\W*$| ready\b| due\b| fried\b| dead\b| shot\b| toast\b)/g,
    ' is',
  ],
  [/'re\b/g, ' are'],
  [/'ll\b/g, ' will'],
  [/'d\b/g, ' would'],
  [/'/g, ''],
  [/\b(yes|no)sir\b/g, '$1 sir'],
  [/\bgimme\b/g, 'give me'],
  [/\blemme\b/g, 'let me'],
  [/\bwanna\b/g, 'want to'],
  [/\bgonna\b/g, 'going to'],
  [/\b(?:is )?gotta\b/g, 'need to'],
  [/\bwhat(?:cha|daya|ta)\b/g, 'what do you'],
  [/\b(?:em)\b/g, 'them'],
  [/\bya\b/g, 'you'],
];

const MISHEARINGS: Rewrite[] = [
  [/\b(front|rear|back|the|new|needs|and|on|for) breaks\b/g, '$1 brakes'],
  [/\bbreaks(?= (?:are|is)\b)/g, 'brakes'],
  [/\bbreak(?= (?:pad|rotor|job|fluid|line|hose|caliper|noise|shoe|light|flush|pedal))/g, 'brake'],
  [
    /\b(?:alter ?nat[eo]r|all ?ter ?nator|alt[ae]nator|alternate or|alter nader|all? ?(?:tornado|tornator|turn ?ator|terminator)|alter ?neighbor|alt)(s?)\b/g,
    'alternator$1',
  ],
  [/\b(?:router|roter)(s?)\b/g, 'rotor$1'],
  [/\bcaliber(s?)\b/g, 'caliper$1'],
  [/\b(?:bae|bey|baye|pay|day)(?= (?:one|two|three|four|[1-9])\b(?! hundred|.*dollars))/g, 'bay'],
  [
    /\b(?:workorder|work quarter|word order|were quarter|walk order|were order)(s?)\b/g,
    'work order$1',
  ],
  [/\b(?:r o|(?:are|our|oar|ar) oh?|r oh|w o)(s?)\b/g, 'ro$1'],
  [/\b(?:tomorow|tommorow|tommorrow|tmrw|to morrow)\b/g, 'tomorrow'],
  [/\bthirty ?seconds?\b|\bover thirty two\b/g, '32nds'],
  [/\bp o\b(?! (?:oh|o|zero|one|two|three|four|five|six|seven|eight|nine|\w+ty|\d))/g, 'po'],
  [/\bmultipoint\b/g, 'multi point'],
  [/\bd v (?:i|eye)\b/g, 'dvi'],
  [/\bm p (?:i|eye)\b/g, 'mpi'],
  [/(?<=\b(?:our|the|my) )aro\b(?! ?(?:\d|\w+teen))/g, 'average ro'],
  [/\bt s b(s?)\b/g, 'bulletin$1'],
  [/\btsb(s?)\b/g, 'bulletin$1'],
  [/\bc v\b/g, 'cv'],
  [/\ba b s\b(?! (?:\w+ty|seven|\d))/g, 'abs'],
  [/\bc x(?= five| 5)/g, 'cx'],
  [
    /\b(?:l o f|lof|lube,? oil,? (?:and )?filter|oil and filter (?:change|service))\b/g,
    'oil change',
  ],
  [/\bhalf a dozen\b/g, 'six'],
  [/\btwo dozen\b/g, 'twenty four'],
  [/\b(?:a|one) dozen\b/g, 'twelve'],
  [/\bqty\b/g, 'quantity'],
  [/\bcorps?\b(?<=(?:the|old|alternator|starter) \w+)/g, 'core'],
  [/\bin voice(d?)\b/g, 'invoice$1'],
  [/\b(?:work|were) or (?:their|there|der)\b/g, 'work order'],
  [/\b(month|year|week) to date\b/g, 'this $1'],
  [/\blabour\b/g, 'labor'],
  [/^just (?=did|had)/, 'i just '],
  [/\bp s i\b/g, 'psi'],
  [/\bnext week (?:on )?(\w+day)\b/g, 'next $1'],
  [/\bdo not forget (?:to )?/g, ''],
  [/\bre (send|open|order|schedule|stock|book|fund|quote|price)\b/g, 're$1'],
  [/\b(?:sell annoyed|so annoyed|sole annoyed)\b/g, 'solenoid'],
  [/\ba c\b(?! a\b| (?:zero|oh|one|\d))/g, 'ac'],
  [/\bo e m\b/g, 'oem'],
  [/\be t a\b/g, 'eta'],
  [/\bv i n\b/g, 'vin'],
  [/\bhrs?\b/g, 'hours'],
  [/\bo clock\b/g, 'oclock'],
  [/\b([ap]) m\b/g, '$1m'],
  [/\b(?:c ?r ?v|see are v(?:ee)?)(s?)\b/g, 'crv$1'],
  [/\b([mcr]x) (\d{1,2})(s?)\b/g, '$1$2$3'],
  [/(?<=\b[a-z]) as in \w+/g, ''],
  [/\b(?:bee|be) (?:ess|es)\b/g, 'b s'],
  [/\bp os\b/g, 'purchase orders'],
];

const JOB_WORD = anyOf('work order, order, ro, arrow, aro, row, wo, ticket, job, repair, open, up');
const JOINED: Rewrite[] = [
  [new RegExp(`\\b(${JOB_WORD}(?: number)?) (\\d\\d)[: ](\\d\\d)\\b(?! ?[ap]m)`, 'g'), '$1 $2$3'],
  [new RegExp(`\\b(${JOB_WORD}) (\\d) (\\d) (\\d) (\\d)\\b`, 'g'), '$1 $2$3$4$5'],
  [/\b(?:arrow|aro|row|are 0|our 0)(?= ?(?:number )?\d{3,}\b)/g, 'ro '],
  [/\b(ro|wo)(\d{3,})\b/g, '$1 $2'],
  [/\b(?:f|eff|ef) ([1-5]50)(s?)\b/g, 'f$1$2'],
  [/\bone (?=32nds|mil|mm)/g, '1 '],
  [/\b(\d\d?)(?:[ /]32(?:nds?)?|[: ]?30 seconds| over 32)\b(?: of an inch)?/g, '$1/32'],
  [/(?<=\d) ?(?:mm|mill?s?|millimet(?:er|re)s?)\b/g, ' mm'],
  [/\b(rav|cx|model|v) (\d)\b/g, '$1$2'],
  [/\b(\d+) (?:dollars|bucks) (\d\d)(?=$| for| each| on| in| cash| to)/g, '$1.$2 dollars'],
  [
    /\b(?:199|20[0-3])\d (?:, )?(?:no wait|no|wait|sorry|i mean)(?: ,)? ((?:199|20[0-3])\d)\b/g,
    '$1',
  ],
  // A corrected code is often said again without its start.
  [/\b([pbcu]\d)\d{3} (?:, )?(?:no wait|no|wait|sorry|i mean)(?: ,)? (\d{3})\b/g, '$1$2'],
  [
    /\b((?:move|push|bump|slide|shift) (?:\w+ ){1,3}to) (\d\d?(?::?[0-5]\d)?)(?=$| tomorrow| today| (?:on )?\w+day| instead)/g,
    '$1 at $2',
  ],
  [/\b(half|quarter) (past|after|to|till?) one\b/g, '$1 $2 1'],
  [/\b(?:at )?half past (\d\d?)\b/g, 'at $1:30'],
  [/\b(?:at )?(?:a )?quarter (?:past|after) (\d\d?)\b/g, 'at $1:15'],
  [/(?:, )+,/g, ','],
  [/^[, ]+|[, ]+$/g, ''],
];

/** The speaker's own words, less the wake word, hesitations and a recognizer's [noise] marks. */
export function withoutNoise(heard: string): string {
  return rewrite(heard, NOISE);
}

/** Lower case, numbers as digits, contractions spelled out, and a lone comma for each pause. */
export function normalise(words: string): string {
  const spelled = rewrite(words.toLowerCase(), [...PUNCTUATION, ...CONTRACTIONS]);
  const digits = digitsFor(rewrite(spelled, MISHEARINGS));
  return rewrite(joinTroubleCodes(digits), JOINED).replace(
    /\b(?:at )?(?:a )?quarter (?:to|till?) (\d\d?)\b/g,
    (_, hour: string) => `at ${Number(hour) - 1 || 12}:45`,
  );
}
