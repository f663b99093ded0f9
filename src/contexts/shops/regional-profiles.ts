import type { Prisma } from '../../generated/prisma/client.js';

export interface RegionalProfile {
  name: string;
  title: string;
  description: string;
  settings: Prisma.ShopUpdateInput;
}

/** Every profile starts from these, so that one applied after another leaves nothing behind. */
const NO_RULES: Prisma.ShopUpdateInput = {
  tolerancePercent: 0,
  toleranceMinimumCents: 0,
  toleranceCapCents: null,
  toleranceBeforeTax: false,
  taxAllWithParts: false,
  invoiceRequirements: [],
};

/** A profile only fills in settings. It sets no tax rate, and it is not legal advice. */
export const REGIONAL_PROFILES: RegionalProfile[] = [
  {
    name: 'california',
    title: 'California',
    description:
      "Nothing over the estimate (B&P 9884.9). Parts are taxed. No generic supplies charge (16 CCR 3356(g)). The invoice states each part's condition and the registration number.",
    settings: {
      ...NO_RULES,
      taxedCharges: ['parts'],
      suppliesFlatCents: 0,
      suppliesPercent: 0,
      invoiceRequirements: ['part_condition', 'registration_number'],
    },
  },
  {
    name: 'florida',
    title: 'Florida',
    description:
      'Over the estimate by the greater of $10 and 10%, at most $50 (Fla. Stat. 559.909). The whole bill is taxed once any part is supplied (Rule 12A-1.006).',
    settings: {
      ...NO_RULES,
      tolerancePercent: 10,
      toleranceMinimumCents: 1_000,
      toleranceCapCents: 5_000,
      taxAllWithParts: true,
    },
  },
  {
    name: 'washington',
    title: 'Washington',
    description:
      'Over the estimate by 10% before tax (RCW 46.71.025). The invoice states the plate or VIN, the odometer and the complaint (RCW 46.71.015).',
    settings: {
      ...NO_RULES,
      tolerancePercent: 10,
      toleranceBeforeTax: true,
      invoiceRequirements: ['plate_or_vin', 'odometer'],
    },
  },
  {
    name: 'new_york',
    title: 'New York',
    description: 'Parts and labor are taxed (20 NYCRR 527.5). The shop sets its own tolerance.',
    settings: { ...NO_RULES, taxedCharges: ['parts', 'labor'] },
  },
];
