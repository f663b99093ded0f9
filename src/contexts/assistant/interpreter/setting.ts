export interface KnownJob {
  number: string;
  /** Such as "2019 Ford F-150". */
  vehicle: string;
  customer: string;
}

/** Something that a customer owns. */
export interface KnownThing {
  id: string;
  type: string;
  make: string | null;
  model: string | null;
}

export interface ShopNames {
  jobs: KnownJob[];
  categories: string[];
  things?: KnownThing[];
  /** The full names of what the shop sells. */
  variants?: string[];
}

/** All that the interpreter knows of the world, apart from the dialogue. */
export interface Setting {
  now: Date;
  timeZone: string;
  country: string;
  names: ShopNames;
  serviceCategories?: string[];
  /** Whether the shop has warranty terms of its own. */
  givesWarranty?: boolean;
  /** True for a visitor too. */
  isCustomer?: boolean;
  /** The tools that the caller may use. */
  tools: string[];
}
