import type { CatalogPart } from './catalog.js';

type Row = [
  brand: string,
  partNumber: string,
  name: string,
  category: string,
  unitCostCents: number,
];

const ROWS: Row[] = [
  ['Aquaflex', 'AQ-78DH', 'Drain hose with clamps', 'drain hose', 1450],
  ['Lumora', 'LM-450H', 'Original drain hose', 'drain hose', 2600],
  ['Aquaflex', 'AQ-60DH', 'Short drain hose', 'drain hose', 990],
  ['Lumora', 'LM-450F', 'Fine filter', 'dishwasher filter', 1900],
  ['Lumora', 'LM-450A', 'Lower spray arm', 'spray arm', 2800],
  ['Aquaflex', 'AQ-48FH', 'Braided fill hose', 'fill hose', 1200],
  ['Lumora', 'LM-820L', 'Lint screen', 'lint screen', 1700],
  ['Nordvale', 'NV-26G', 'Door gasket', 'door gasket', 5400],
  ['Emberly', 'EM-30S', 'Oven door seal', 'oven door seal', 3100],
];

/** Invented too. One supplier carries them all, and delivers the next day. */
export const APPLIANCE_CATALOG: CatalogPart[] = ROWS.map(
  ([brand, partNumber, name, category, unitCostCents]) => ({
    brand,
    partNumber,
    name,
    category,
    quality: brand === 'Aquaflex' ? 'standard' : 'oem',
    condition: 'new',
    warrantyMonths: 12,
    offers: [
      { supplier: 'beacon', sku: `BS-${partNumber}`, unitCostCents, shippingCents: 0, leadDays: 1 },
    ],
  }),
);
