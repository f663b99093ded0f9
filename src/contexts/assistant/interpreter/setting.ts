export interface KnownJob {
  number: string;
  /** Such as "2019 Ford F-150". */
  vehicle: string;
  customer: string;
}

export interface ShopNames {
  jobs: KnownJob[];
  categories: string[];
}

/** All that the interpreter knows of the world, apart from the dialogue. */
export interface Setting {
  now: Date;
  timeZone: string;
  country: string;
  names: ShopNames;
  /** True for a visitor too. */
  isCustomer?: boolean;
  /** The tools that the caller may use. */
  tools: string[];
}
