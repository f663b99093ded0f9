import { phrases, rewrite, type Rewrite } from './rewrite.js';

/** Each word that cues are written in, with the ways a shop says it. Earlier rows go first. */
const SYNONYMS: [word: string, sayings: string][] = [
  ['start', '(?:open|fire|spin|pull) (?:up )?an?(?= (?:new )?(?:inspection|multi ?point|dvi|mpi))'],
  ['', 'the, a, an, please, real quick, really quick, for me, you know, kind of, kinda, basically'],
  ['', 'thanks, thank you, right now, damn, freaking, frickin, dang, again, really, totally'],
  ['tickets', 'work orders, repair orders, ros, jobs'],
  ['ticket', 'work order, repair order, service order, ro, wo, job card, paperwork'],
  ['po', 'purchase orders?, parts? orders?, p o'],
  ['estimate', 'estimates, quotes?, quotation, est'],
  ['customer', 'customers, clients?, owners?, cust, guest'],
  [
    'declined',
    'said no(?: to| on)?, says no(?: to| on)?, turned (?:it |that )?down, rejected, refused',
  ],
  [
    'declined',
    'declines, passed on, (?:is )?(?:passing on|declining|turning down), nixed, (?:is going to|will|wants to) (?:pass|decline)(?: on)?, wants? to (?:skip|hold off on|wait on), (?:is )?not going to do(?= it| PART| work| repair), turn(?:ed|ing) (?:it|work|repair|PART|estimate) down, (?:turn|shot|shoot) (?:it |that )?down(?<!(?:PART|is|are) shot down), saying no, (?<!\\b(?:i|we) )(?:does|do|did) not want, do not want(?= PART| work| repair)',
  ],
  [
    'approval',
    'authori[sz]ation, auth, approvals, (?<=(?:for|get|got|need|have|their|his|her|any|customer|request|verbal) )(?:ok|okay|yes or no|yes|verbal(?! approval| ok)|go ahead|sign off|green light|thumbs up|permission|blessing)',
  ],
  [
    'approved',
    'okayed, okd, oked, okay would, ok would, okays, authori[sz](?:ed|es|ing), approves, approving, signed off(?: on)?, green ?(?:lit|lighted), agreed(?: to)?, accepted',
  ],
  [
    'approved',
    '(?<=(?:he|she|they|customer|PERSON) )(?:is|are) (?:go|yes|all in|on board|down)(?: on| for| with)?(?= PART| it| work| repair| everything| estimate| whole|$)',
  ],
  [
    'declined',
    '(?:said|says) (?:do not|not to) (?:do|fix|replace|bother with), (?:is|are) going to (?:hold off|wait)(?: on)?, (?:is|are) holding off(?: on)?, (?<=(?:he|she|they|customer|PERSON) )(?:is|are) no(?: go)?(?: on)?(?= PART| it| work| repair|$), (?<=i am |we are )not going to do',
  ],
  [
    'approved',
    '(?:said|says|saying) (?:to )?(?:yes|ok|okay|go ahead|go for it|do it|fix it|go)(?: to| on| with)?, (?<=(?:he|she|they|customer|PERSON) )wants?(?= (?:PART|it|work|everything|repair) (?:done|fixed|replaced)), (?<=(?:he|she|they|customer|PERSON) )(?:is |are )?(?:good|fine|ok|okay|on board) with, (?<=(?:he|she|they|customer|PERSON) )wants? (?:us )?to (?:go ahead|proceed|do it)(?: with)?, signed for, (?<=(?:he|she|they|customer|PERSON) )signed(?= estimate| it), (?:gave|given) (?:us |me |it )?(?:his |her |their )?(?:verbal )?(?:approval|ok|okay|go ahead|green light|thumbs up|verbal|nod)(?: on| for)?',
  ],
  ['approve', 'authori[sz]e, sign off(?: on)?, say yes(?: to)?'],
  [
    'open',
    '(?:pull|bring|call|open|load|queue|fire|pop|punch) up, (?:pop|crack) open, (?:switch|go|jump|flip|hop|move|change|get|head)(?: me)?(?: back| over| on)? (?:to|into)(?=(?: other| miss| mrs?| ms)? (?:JOB|PERSON|ticket)), take me (?:back )?to',
  ],
  [
    'show',
    'show me, let me (?:see|have|hear|look at), lets (?:see|look at|have look at), (?:take|have) look at, look at, display, view, give me, read(?: me| back| out| off)*, run me through, walk me through',
  ],
  [
    'find',
    '(?:do|run) search(?: for| on)?, look through, find me, find us, look for, look up, lookup, search for, search, hunt down, track down, dig up, locate, source, scare up, shop for, shop around for',
  ],
  [
    'stock',
    'in stock, on shelf, on shelves, on our shel(?:f|ves), on hand, in inventory, inventory, in house, in back, (?:in )?parts room, (?:in )?stock ?room, (?:laying|lying|sitting) around, stocked, stocking, shelf',
  ],
  [
    'margin',
    'margins, gross profit, profits?, profitable, gp, markup, most money, more money, gross, (?:shops?|our) bottom line',
  ],
  [
    'cheapest',
    'least expensive, cheapie, low end, bottom of barrel, lowest (?:price|priced|cost), cheap, cheapo, bargain, bottom dollar',
  ],
  ['supplier', 'suppliers, vendors?, parts? (?:stores?|houses?), distributors?, jobbers?'],
  ['options', 'option, replacements?, choices?, alternatives?, offers?'],
  ['diagnosis', 'diagnostics?, diagnoses, diag, findings?'],
  ['code', 'trouble codes?, fault codes?, codes, dtcs?'],
  [
    'without booking',
    '(?:and |but )?(?:i|we) (?:will|can) (?:\\w+ )?(?:out |about |with )?(?:bay|lift|book\\w*|schedul\\w+|appointment)(?: it| him| her)? (?:later|myself|ourselves|separately|after\\w*)(?: on)?, (?:but|and) do not (?:book|schedule)(?: bay| it| anything)?(?: yet)?',
  ],
  ['order', 'pull trigger on(?! it$| that$)'],
  ['cancel', 'get rid of(?= JOB| ticket)'],
  [
    'clock out',
    '(?<=^(?:(?:ok|okay|alright|all right|so|well|hey|i am|\\W) )*)(?:(?:going|heading|headed|off|breaking|leaving|stepping|out)(?: out| off)? (?:to|for|on) (?:lunch|break)|taking (?:my )?(?:lunch(?: break)?|break)|(?:going|heading) home)(?=(?: now)?$| (?:\\W )?(?:so |and )?(?:clock|punch|stop|back|be back))',
  ],
  ['put', 'slap, plop, chuck, plug(?= it in| that in| in )'],
  ['give', 'hit(?= (?:him|her|them|PERSON|customer) with MONEY)'],
  ['remove', 'yank, ditch, axe, zap, erase(?! code)'],
  ['vehicle', 'vehicles, cars?, rig'],
  ['schedule', 'calendar, bookings, appointments, appointment book, agenda'],
];

const RULES = SYNONYMS.flatMap(([word, sayings]): Rewrite[] => [
  [phrases(sayings, 'g'), word],
  [/ {2,}/g, ' '],
]);

export function withoutSlang(text: string): string {
  return rewrite(text, RULES);
}
