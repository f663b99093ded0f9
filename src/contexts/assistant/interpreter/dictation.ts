import { hear, type Heard } from './heard.js';
import { normalise } from './hearing/normalise.js';
import { capitalised } from './hearing/rewrite.js';
import { isBackground } from './hearing/run-ons.js';
import { INTENTS } from './intents/index.js';
import { nameOf } from './intents/intent.js';
import { isFirm, readingsOf } from './scoring.js';
import type { Setting } from './setting.js';
import { wordsOf } from './slots/job.js';

// What may stand before a lead-in: "okay, can you", "on the Camry".
const LONGEST_PREAMBLE = 14;
const NOTE_AT_THE_END =
  /^(?!.*\bnote\b.*\bnote\b)((?:\S+ ){2,}?\S+?)(?<!n'?t|\b(?:to|not|you|we|i|will|should|never|and|so|please))[.,]? (?:so |please )?(?:(?:make|add|leave|put) a note(?: (?:of|about) (?:that|it))?|note (?:that|it)(?: down)?|(?:put|add|stick|throw|get) (?:that|it|this) (?:in|to|as) (?:the |a )?notes?|(?:write|jot) that down)(?: on the (?:ticket|r\.? ?o))?(?: for me| please)?\W*$/i;
const IN_QUOTES = /^(?:open )?quote\W+(.+?)\W+(?:(?:end|close) quote|unquote)\W*$/i;
const PREAMBLE = /^(?:(?:on|for) )?(?:JOB|PERSON)?(?: just| also)?$/;
const LEADS_WITH_A_VERB = /^(?:add|make|put|leave|text|message|let|send|shoot|tell|jot) /i;
const BY_MESSAGE = /\b(?:by|via|over) $/i;
const ADDRESS =
  /^(?:(?:to|on|in|for|of|onto|about) (?:JOB|PERSON|(?:this |that )?(?:ticket|job|one)|it|this|there|file)(?: ticket| job)?|JOB(?<=^JOB))$/;

function customerNames({ names }: Setting): string {
  const words = names.jobs
    .flatMap((job) => wordsOf(job.customer))
    .filter((word) => word.length > 2);
  const name = `(?:${[...new Set(words), '(?:mr|mrs|ms|miss)\\.? \\w+', 'the \\S+ (?:customer|owner)'].join('|')})`;
  return `(?:the )?${name}(?: ${name})?`;
}

/** How many of the first words say which job it is for: "on the Camry", "to 1842". */
function addressLength(words: string[], setting: Setting): number {
  for (let length = Math.min(words.length, 7); length > 0; length--) {
    const { shape, slots, text } = hear(words.slice(0, length).join(' '), setting);
    const isBareName = shape === 'JOB' && !/^\d+$/.test(slots.job?.reference ?? '');
    // In "on the Camry, car seat in the back", the note begins at "car".
    const endsOnAWord = !/\b(?:the|a|an|please)$|\bthe \w+ car$/.test(text);
    const runsPastANumber =
      /\d{3} (?!ticket|job)\w+$/.test(text) && /^\d+$/.test(slots.job?.reference ?? '');
    if (ADDRESS.test(shape) && !isBareName && endsOnAWord && !runsPastANumber) return length;
  }
  return 0;
}

/** A job's name may come first, or a remark that asks for nothing itself: "he isn't picking up, text him". */
function mayPrecede(preamble: string, lead: string, setting: Setting): boolean {
  const before = hear(`${preamble} x`, setting);
  if (before.mood !== 'plain') return false;
  if (PREAMBLE.test(before.shape.replace(/ ?x$/, ''))) return true;
  return (
    LEADS_WITH_A_VERB.test(lead) &&
    !BY_MESSAGE.test(preamble) &&
    isBackground(normalise(preamble)) &&
    !readingsOf(hear(preamble, setting)).some((each) => isFirm(each) && each.intent.kind !== 'read')
  );
}

/** A note or a message. Only its lead-in is interpreted, so nothing that it mentions is acted on. */
export function dictationIn(spoken: string, setting: Setting): Heard | undefined {
  const words = spoken.replace(NOTE_AT_THE_END, 'note $1');
  for (const intent of INTENTS) {
    if (!intent.dictation || setting.isCustomer) continue;
    const pattern = new RegExp(
      `\\b${intent.dictation.source.replaceAll('NAME', customerNames(setting))}`,
      'i',
    );
    const lead = pattern.exec(words);
    const preamble = words.slice(0, lead?.index);
    if (!lead || preamble.split(' ').length > LONGEST_PREAMBLE) continue;
    if (!mayPrecede(preamble, lead[0], setting)) continue;

    const rest = words
      .slice(lead.index + lead[0].length)
      .split(' ')
      .filter(Boolean);
    const length = addressLength(rest, setting);
    const heard = hear([preamble, lead[0], ...rest.slice(0, length)].join(' '), setting);
    const dictated = rest
      .slice(length)
      .join(' ')
      .replace(/^[\s,:.-]*(?:(?:that says|saying that|saying|that(?!'s| is| was))\b[\s,:]*)?/i, '')
      .replace(IN_QUOTES, '$1');
    return {
      ...heard,
      mood: 'plain',
      dictatedFor: nameOf(intent),
      given: dictated ? { dictated: capitalised(dictated) } : {},
    };
  }
  return undefined;
}
