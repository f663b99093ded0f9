import { squeeze } from '../hearing/rewrite.js';
import { TROUBLE_CODE } from '../hearing/trouble-codes.js';
import type { Setting } from '../setting.js';
import { hoursIn, moneyIn } from './amounts.js';
import { emailIn, phoneIn } from './contact.js';
import { jobPhraseIn, namedJobIn, type JobPhrase } from './job.js';
import { partsIn, type PartPhrase } from './parts.js';
import { whenIn, type When } from './when.js';

export interface Slots {
  job?: JobPhrase;
  parts?: PartPhrase[];
  codes?: string[];
  sku?: string;
  vin?: string;
  cents?: number;
  hours?: number;
  when?: When;
  bay?: string;
  /** A place in the last list, from 1; -1 is its last. */
  nth?: number;
  phone?: string;
  email?: string;
  /** Numbers that nothing else explains. */
  numbers?: number[];
}

const VIN = /\b(?=[a-z]*\d)[a-hj-npr-z\d]{17}\b/;
const BAY = /\b(?:bay|stall|lift|rack) (?:number )?(\d{1,2})\b/;
const SKU =
  /\b(?!(?:on|to|up|is|me|do|in|no|ok|so|ro|wo|at|of|it|my|or|by|an|as|be|go|we|us|if|mr|ms) ?\d)([a-z] ?[a-z]) ?(\d{4,6})\b/;
const NTH =
  /\b(?:(first|1st|(?<!on |up )top)|(second|2nd|middle)|(third|3rd)|(fourth|4th)|(fifth|5th)|(last|bottom))(?: (?:one|option|choice|offer|pick|part)\b|(?= PART| to the| on the)|$)|\b(?:option|number|choice) ([1-5])\b/;

function nthOf(found: RegExpExecArray): number {
  const place = found.slice(1, 7).findIndex(Boolean) + 1;
  return place === 6 ? -1 : place || Number(found[7]);
}

/**
 * Lifts the details out of a normalised sentence and leaves a placeholder for each, so that
 * "order the alternator for bay 2 tomorrow" has the shape "order the PART for BAY WHEN".
 */
export function slotsIn(text: string, setting: Setting): { slots: Slots; masked: string } {
  const slots: Slots = {};
  let masked = text;
  const take = <Name extends keyof Slots>(
    name: Name,
    value: Slots[Name],
    mark: string,
    phrases: (string | undefined)[],
  ): void => {
    for (const phrase of phrases.filter((each) => each !== undefined)) {
      slots[name] ??= value;
      masked = ` ${masked} `.replace(` ${phrase} `, ` ${mark} `).trim();
    }
  };

  const email = emailIn(masked);
  take('email', email?.value, 'EMAIL', [email?.phrase]);
  const vin = VIN.exec(masked)?.[0];
  take('vin', vin?.toUpperCase(), 'VIN', [vin]);
  const codes = masked.match(TROUBLE_CODE) ?? [];
  take(
    'codes',
    [...new Set(codes)].map((code) => code.toUpperCase()),
    'CODE',
    codes,
  );
  const phone = phoneIn(masked, setting.country);
  take('phone', phone?.value, 'PHONE', [phone?.phrase]);
  const sku = SKU.exec(masked);
  take('sku', `${sku?.[1]?.replace(' ', '')}-${sku?.[2]}`.toUpperCase(), 'SKU', [sku?.[0]]);
  const bay = BAY.exec(masked);
  take('bay', `Bay ${bay?.[1]}`, 'BAY', [bay?.[0]]);

  // A job is often named twice ("Jordan approved the Ford"); the first naming is the one kept.
  for (let job = jobPhraseIn(masked, setting.names), left = 3; job && left > 0; left--) {
    const { number, person } = slots.job ?? {};
    if (number && job.number && number !== job.number) slots.job = { ...job, rival: number };
    // "The other Ford, the van" narrows a naming that fitted several.
    else if (slots.job && !number && !person && job.number) slots.job = job;
    else if (person && !job.person)
      slots.job = {
        ...job,
        person,
        reference: job.number ? job.reference : (number ?? job.reference),
      };
    take('job', job, job.person ? 'PERSON' : 'JOB', [job.phrase]);
    job = namedJobIn(masked, setting.names);
  }

  const hours = hoursIn(masked);
  take('hours', hours?.value, 'HOURS', [hours?.phrase]);
  for (let money = moneyIn(masked), left = 2; money && left > 0; left--) {
    take('cents', money.value, 'MONEY', [money.phrase]);
    money = moneyIn(masked);
  }
  const { when, phrases } = whenIn(masked, setting);
  take('when', when, 'WHEN', phrases);
  const parts = partsIn(masked, setting.names);
  take(
    'parts',
    parts,
    'PART',
    parts.map((part) => part.phrase),
  );
  const nth = NTH.exec(masked);
  take('nth', nth ? nthOf(nth) : undefined, 'NTH', [nth?.[0]]);
  const numbers = masked.match(/(?<!\S|\ball )\d+(?:\.\d+)?(?!\S)/g) ?? [];
  take('numbers', numbers.map(Number), 'NUM', numbers);

  return { slots, masked: squeeze(masked.replace(/\b(WHEN|JOB)(?: (?:at |on )?\1)+/g, '$1')) };
}
