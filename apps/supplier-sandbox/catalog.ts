import type { SupplierSlug } from './suppliers.js';

export interface CatalogOffer {
  supplier: SupplierSlug;
  sku: string;
  unitCostCents: number;
  shippingCents: number;
  leadDays: number;
}

export interface CatalogPart {
  brand: string;
  partNumber: string;
  name: string;
  category: string;
  quality: 'economy' | 'standard' | 'premium' | 'oem';
  condition: 'new' | 'used' | 'rebuilt' | 'reconditioned';
  warrantyMonths: number;
  offers: CatalogOffer[];
}

/** Every brand, number and price is invented. */
export const CATALOG: CatalogPart[] = [
  {
    brand: 'Voltrek',
    partNumber: 'VR-130R',
    name: 'Rebuilt 130 A alternator',
    category: 'alternator',
    quality: 'economy',
    condition: 'rebuilt',
    warrantyMonths: 12,
    offers: [
      { supplier: 'anvil', sku: 'AP-5410', unitCostCents: 15900, shippingCents: 1200, leadDays: 0 },
    ],
  },
  {
    brand: 'Voltrek',
    partNumber: 'VR-145C',
    name: '145 A alternator',
    category: 'alternator',
    quality: 'economy',
    condition: 'new',
    warrantyMonths: 12,
    offers: [
      { supplier: 'anvil', sku: 'AP-6220', unitCostCents: 14200, shippingCents: 900, leadDays: 1 },
    ],
  },
  {
    brand: 'Dynacore',
    partNumber: 'DC-200P',
    name: 'Premium 200 A alternator',
    category: 'alternator',
    quality: 'premium',
    condition: 'new',
    warrantyMonths: 36,
    offers: [
      { supplier: 'beacon', sku: 'BS-7842', unitCostCents: 21900, shippingCents: 0, leadDays: 1 },
      { supplier: 'crest', sku: 'CA-7842', unitCostCents: 24900, shippingCents: 1500, leadDays: 0 },
    ],
  },
  {
    brand: 'Trueline',
    partNumber: 'TL-215G',
    name: 'OEM 215 A alternator',
    category: 'alternator',
    quality: 'oem',
    condition: 'new',
    warrantyMonths: 36,
    offers: [
      { supplier: 'crest', sku: 'CA-9019', unitCostCents: 28900, shippingCents: 0, leadDays: 1 },
    ],
  },
  {
    brand: 'Haltwell',
    partNumber: 'HW-310S',
    name: 'Semi-metallic front brake pad set',
    category: 'brake pad',
    quality: 'economy',
    condition: 'new',
    warrantyMonths: 12,
    offers: [
      { supplier: 'anvil', sku: 'AP-1105', unitCostCents: 2800, shippingCents: 600, leadDays: 0 },
    ],
  },
  {
    brand: 'Ferrodyne',
    partNumber: 'FD-455C',
    name: 'Ceramic front brake pad set',
    category: 'brake pad',
    quality: 'premium',
    condition: 'new',
    warrantyMonths: 24,
    offers: [
      { supplier: 'beacon', sku: 'BS-1230', unitCostCents: 5200, shippingCents: 0, leadDays: 1 },
      { supplier: 'crest', sku: 'CA-1230', unitCostCents: 5800, shippingCents: 800, leadDays: 0 },
    ],
  },
  {
    brand: 'Ferrodyne',
    partNumber: 'FD-296V',
    name: 'Coated front brake rotor',
    category: 'brake rotor',
    quality: 'standard',
    condition: 'new',
    warrantyMonths: 24,
    offers: [
      { supplier: 'anvil', sku: 'AP-1410', unitCostCents: 4600, shippingCents: 900, leadDays: 0 },
      { supplier: 'beacon', sku: 'BS-1410', unitCostCents: 4900, shippingCents: 0, leadDays: 1 },
    ],
  },
  {
    brand: 'Voltrek',
    partNumber: 'VB-650F',
    name: '650 CCA flooded battery',
    category: 'battery',
    quality: 'standard',
    condition: 'new',
    warrantyMonths: 24,
    offers: [
      { supplier: 'anvil', sku: 'AP-2065', unitCostCents: 10900, shippingCents: 1000, leadDays: 0 },
    ],
  },
  {
    brand: 'Dynacore',
    partNumber: 'DB-800A',
    name: '800 CCA AGM battery',
    category: 'battery',
    quality: 'premium',
    condition: 'new',
    warrantyMonths: 48,
    offers: [
      { supplier: 'beacon', sku: 'BS-2180', unitCostCents: 17900, shippingCents: 0, leadDays: 1 },
      { supplier: 'crest', sku: 'CA-2180', unitCostCents: 18900, shippingCents: 1500, leadDays: 0 },
    ],
  },
  {
    brand: 'Voltrek',
    partNumber: 'VS-140R',
    name: 'Rebuilt 1.4 kW starter',
    category: 'starter',
    quality: 'economy',
    condition: 'rebuilt',
    warrantyMonths: 12,
    offers: [
      { supplier: 'anvil', sku: 'AP-5120', unitCostCents: 11800, shippingCents: 1200, leadDays: 0 },
      { supplier: 'beacon', sku: 'BS-5120', unitCostCents: 12900, shippingCents: 0, leadDays: 2 },
    ],
  },
  {
    brand: 'Gripline',
    partNumber: 'GL-6K925',
    name: 'Six-rib serpentine belt',
    category: 'serpentine belt',
    quality: 'standard',
    condition: 'new',
    warrantyMonths: 24,
    offers: [
      { supplier: 'anvil', sku: 'AP-3092', unitCostCents: 2400, shippingCents: 500, leadDays: 0 },
      { supplier: 'beacon', sku: 'BS-3092', unitCostCents: 2600, shippingCents: 0, leadDays: 1 },
    ],
  },
  {
    brand: 'Flowmark',
    partNumber: 'FM-482W',
    name: 'Water pump with gasket',
    category: 'water pump',
    quality: 'premium',
    condition: 'new',
    warrantyMonths: 36,
    offers: [
      { supplier: 'beacon', sku: 'BS-3548', unitCostCents: 8700, shippingCents: 0, leadDays: 1 },
      { supplier: 'crest', sku: 'CA-3548', unitCostCents: 9400, shippingCents: 1200, leadDays: 0 },
    ],
  },
  {
    brand: 'Purevane',
    partNumber: 'PV-51L',
    name: 'Spin-on oil filter',
    category: 'oil filter',
    quality: 'standard',
    condition: 'new',
    warrantyMonths: 12,
    offers: [
      { supplier: 'anvil', sku: 'AP-4051', unitCostCents: 550, shippingCents: 300, leadDays: 0 },
      { supplier: 'beacon', sku: 'BS-4051', unitCostCents: 650, shippingCents: 0, leadDays: 1 },
    ],
  },
  {
    brand: 'Purevane',
    partNumber: 'PV-88E',
    name: 'Engine air filter',
    category: 'air filter',
    quality: 'standard',
    condition: 'new',
    warrantyMonths: 12,
    offers: [
      { supplier: 'anvil', sku: 'AP-4188', unitCostCents: 1300, shippingCents: 400, leadDays: 0 },
      { supplier: 'beacon', sku: 'BS-4188', unitCostCents: 1450, shippingCents: 0, leadDays: 1 },
    ],
  },
  {
    brand: 'Kindlex',
    partNumber: 'KX-7IR',
    name: 'Iridium spark plug',
    category: 'spark plug',
    quality: 'premium',
    condition: 'new',
    warrantyMonths: 24,
    offers: [
      { supplier: 'beacon', sku: 'BS-6007', unitCostCents: 890, shippingCents: 0, leadDays: 1 },
      { supplier: 'crest', sku: 'CA-6007', unitCostCents: 975, shippingCents: 500, leadDays: 0 },
    ],
  },
  {
    brand: 'Trueline',
    partNumber: 'TL-524K',
    name: 'OEM ignition coil',
    category: 'ignition coil',
    quality: 'oem',
    condition: 'new',
    warrantyMonths: 24,
    offers: [
      { supplier: 'crest', sku: 'CA-6524', unitCostCents: 5400, shippingCents: 0, leadDays: 1 },
    ],
  },
  {
    brand: 'Pivotek',
    partNumber: 'PK-806B',
    name: 'Front lower ball joint',
    category: 'ball joint',
    quality: 'standard',
    condition: 'new',
    warrantyMonths: 36,
    offers: [
      { supplier: 'anvil', sku: 'AP-8206', unitCostCents: 3400, shippingCents: 700, leadDays: 0 },
      { supplier: 'beacon', sku: 'BS-8206', unitCostCents: 3800, shippingCents: 0, leadDays: 2 },
    ],
  },
  {
    brand: 'Lubrana',
    partNumber: 'LB-5W30Q',
    name: '5W-30 synthetic engine oil, quart',
    category: 'engine oil',
    quality: 'standard',
    condition: 'new',
    warrantyMonths: 0,
    offers: [
      { supplier: 'anvil', sku: 'AP-9530', unitCostCents: 620, shippingCents: 400, leadDays: 0 },
      { supplier: 'beacon', sku: 'BS-9530', unitCostCents: 680, shippingCents: 0, leadDays: 1 },
    ],
  },
];
