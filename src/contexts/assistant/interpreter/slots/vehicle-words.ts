function wordSet(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

export const COLORS = wordSet(
  'silver white black blue red gray grey green gold tan brown orange yellow maroon beige',
);

export const BODIES = wordSet('truck van suv sedan wagon coupe hatchback minivan motorcycle bike');

export const MAKES =
  wordSet(`ford toyota honda chevrolet nissan subaru jeep dodge ram gmc hyundai kia mazda volkswagen bmw
  mercedes audi lexus acura buick cadillac chrysler volvo tesla mitsubishi lincoln infiniti porsche pontiac jaguar fiat`);

/** Common models and their makes, so that a vehicle which isn't the caller's is still heard as one. */
export const MODELS = new Map(
  Object.entries({
    ford: 'f150 f250 f350 transit explorer escape focus fusion mustang ranger edge bronco expedition',
    toyota: 'camry corolla tacoma tundra rav4 prius highlander sienna 4runner',
    honda: 'civic accord crv odyssey pilot fit ridgeline',
    chevrolet: 'silverado malibu tahoe equinox suburban impala cruze colorado camaro',
    nissan: 'altima sentra rogue frontier pathfinder maxima',
    subaru: 'outback forester impreza crosstrek',
    jeep: 'wrangler cherokee',
    hyundai: 'elantra sonata tucson',
    kia: 'sorento sportage soul optima',
    volkswagen: 'jetta passat golf tiguan',
    mazda: 'cx5 miata',
    gmc: 'sierra yukon',
    dodge: 'charger caravan durango',
  }).flatMap(([make, models]) => models.split(' ').map((model): [string, string] => [model, make])),
);

export const NICKNAMES = new Map(
  Object.entries({
    chevy: 'chevrolet',
    vw: 'volkswagen',
    benz: 'mercedes',
    beemer: 'bmw',
    subie: 'subaru',
    pickup: 'truck',
    grey: 'gray',
  }),
);

/** Names that are also everyday words. Alone, they name a job only after "the" or as "Bill's". */
export const EVERYDAY_WORDS =
  wordSet(`transit escape focus edge pilot fit soul charger golf ram spark express sport
  will bill mark price grant may park long young day bay best new line shop service auto repair parts supply and the of co
  inc llc city order note time brake light west north south east`);
