import { capitalised } from '../hearing/rewrite.js';
import { COLORS, MAKES, MODELS, NICKNAMES } from './vehicle-words.js';

export interface Vehicle {
  year?: number;
  make?: string;
  model?: string;
  color?: string;
  plate?: string;
  odometer?: number;
}

const NOT_A_MODEL = /^(?:for|to|with|under|plate|vin|license|and|it|at|on|\d+)$/;
const SPELLED: Record<string, string> = {
  crv: 'CR-V',
  rav4: 'RAV4',
  cx5: 'CX-5',
  bmw: 'BMW',
  gmc: 'GMC',
};

function spelled(name?: string): string | undefined {
  return name && (SPELLED[name] ?? capitalised(name.replace(/^f(?=\d50)/, 'f-')));
}

/** A vehicle that is being described for the first time. */
export function vehicleIn(text: string): Vehicle {
  const words = text.split(' ').map((word) => NICKNAMES.get(word) ?? word);
  const makeAt = words.findIndex((word) => MAKES.has(word));
  const afterMake = makeAt < 0 ? undefined : words[makeAt + 1];
  const model =
    afterMake && !NOT_A_MODEL.test(afterMake) ? afterMake : words.find((word) => MODELS.has(word));
  const shortYear = /^[0-2]\d$/.exec(words[makeAt - 1] ?? '')?.[0];
  const year =
    /\b(?:19[5-9]|20[0-3])\d\b(?! miles| km)/.exec(text)?.[0] ?? (shortYear && `20${shortYear}`);
  const odometer =
    /\b(\d+) (?:miles|km|kilomet\w+|on (?:it|the clock))|\b(?:odometer|mileage) (?:is |reads |at )?(\d+)/.exec(
      text,
    );
  const plate =
    /\b(?:plate|tag)(?: number)?(?: is)? ((?:(?:\w*\d\w*|[a-z]{1,3}(?<!and|for|vin|it|to))\b ?)+)/.exec(
      text.replace(odometer?.[0] ?? '', ''),
    )?.[1];
  return {
    year: year ? Number(year) : undefined,
    make: spelled(words[makeAt] ?? MODELS.get(model ?? '')),
    model: spelled(model),
    color: words.find(
      (word, at) =>
        COLORS.has(word) && /^(?:an?|is|in|the|his|her|my|,|\d{4})$/.test(words[at - 1] ?? ''),
    ),
    plate: plate?.replaceAll(' ', '').toUpperCase(),
    odometer: odometer ? Number(odometer[1] ?? odometer[2]) : undefined,
  };
}
